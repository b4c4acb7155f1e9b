CREATE OR REPLACE FUNCTION private.sourced_facts (
  t public.tools
)
  RETURNS jsonb
  LANGUAGE sql
  IMMUTABLE
  SET search_path TO ''
  AS $function$
  select jsonb_strip_nulls(jsonb_build_object(
    'starting_price', case when t.starting_price is not null
      then jsonb_build_object('amount', t.starting_price, 'currency', t.price_currency, 'period', t.price_period) end,
    'free_plan', t.free_plan, 'trains_on_data', t.trains_on_data,
    'gdpr', nullif('gdpr' = any (t.compliance), false),
    'soc2', nullif('soc2' = any (t.compliance), false),
    'hipaa', nullif('hipaa' = any (t.compliance), false)))
$function$;

COMMENT ON FUNCTION "private"."sourced_facts"(public.tools) IS 'The value of each that is known, under its key in tools.sources.';

REVOKE ALL ON FUNCTION "private"."sourced_facts"(public.tools) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."sourced_facts"(public.tools) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."sourced_facts"(public.tools) TO "postgres";
