CREATE OR REPLACE FUNCTION private.is_sources (
  p_sources jsonb
)
  RETURNS boolean
  LANGUAGE plpgsql
  IMMUTABLE
  SET search_path TO ''
  AS $function$
begin
  return case when jsonb_typeof(p_sources) = 'object' then not exists (
    select from jsonb_each(p_sources) s (fact, source)
    where case when jsonb_typeof(source) = 'object' then (
      fact in ('starting_price', 'free_plan', 'trains_on_data', 'gdpr', 'soc2', 'hipaa')
      and source - '{url,quote}'::text[] = '{}'
      and source ->> 'url' ~* '^https?://\S+$' and char_length(source ->> 'url') <= 2048
      and jsonb_typeof(source -> 'quote') = 'string' and char_length(source ->> 'quote') <= 300) end is not true)
    else false end;
end
$function$;

GRANT EXECUTE ON FUNCTION "private"."is_sources"(jsonb) TO "service_role";

REVOKE ALL ON FUNCTION "private"."is_sources"(jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."is_sources"(jsonb) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."is_sources"(jsonb) TO "postgres";
