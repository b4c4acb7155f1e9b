CREATE OR REPLACE FUNCTION private.fits (
  p_filter text,
  p_value  text
)
  RETURNS text
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
begin
  return (
    select format(case
      when f.filter = 'max_price' and p_value <> all (f.options) then
        $sql$case when t.starting_price is null then nullif(t.pricing_model = 'free', false) when t.price_limits <> '{}' then
          t.starting_price * case t.price_period when 'year' then 1 when 'week' then 52 else 12 end / 12 <= %2$L::numeric + 0.005 end$sql$
      -- A vendor that states one standard has not denied the others.
      when f.filter = 'compliance' then '(t.%I @> array[%L] or null)'
      when a.attndims > 0 then $sql$(t.%1$I @> array[%2$L] or (t.%1$I = '{}' and null))$sql$
      else 't.%I = %L' end, f.name, p_value)
    from private.tool_fields() f join pg_attribute a on a.attrelid = 'public.tools'::regclass and a.attname = f.name::name
    where f.filter = p_filter);
end
$function$;

COMMENT ON FUNCTION "private"."fits"(text, text) IS 'A condition on the tool `t`: true, false, or null if the fact is unknown.';

REVOKE ALL ON FUNCTION "private"."fits"(text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."fits"(text, text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."fits"(text, text) TO "postgres";
