CREATE OR REPLACE FUNCTION private.fact_label (
  p_filter text,
  p_value  text
)
  RETURNS text
  LANGUAGE plpgsql
  IMMUTABLE
  SET search_path TO ''
  AS $function$
begin
  return coalesce('{
    "free_plan:true": "Has a free plan", "free_plan:false": "No free plan",
    "open_source:true": "Open source", "open_source:false": "Not open source",
    "has_api:true": "Has an API", "has_api:false": "No API",
    "trains_on_data:true": "Trains on your data", "trains_on_data:false": "Does not train on your data",
    "pricing_model:trial": "Free trial", "platform:ios": "iOS", "platform:macos": "macOS",
    "platform:extension": "Browser extension", "compliance:gdpr": "GDPR", "compliance:soc2": "SOC 2", "compliance:hipaa": "HIPAA"
  }'::jsonb ->> (p_filter || ':' || p_value), case
    when p_filter = 'max_price' then format('Up to %s a month', p_value)
    when p_value in ('true', 'false') then
      initcap(replace(p_filter, '_', ' ')) || case when p_value = 'false' then ': no' else '' end
    else initcap(p_value)
  end);
end
$function$;

REVOKE ALL ON FUNCTION "private"."fact_label"(text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."fact_label"(text, text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."fact_label"(text, text) TO "postgres";
