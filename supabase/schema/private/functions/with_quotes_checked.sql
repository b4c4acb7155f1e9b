CREATE OR REPLACE FUNCTION private.with_quotes_checked (
  t        public.tools,
  p_quotes jsonb
)
  RETURNS jsonb
  LANGUAGE sql
  STABLE
  SET search_path TO ''
  AS $function$
  select t.fact_checks || coalesce(jsonb_object_agg(fact, case
    when "isThere" then jsonb_strip_nulls(jsonb_build_object('confirmed_on', private.today(), 'maker_on', t.fact_checks -> fact -> 'maker_on'))
    else jsonb_build_object('lost_on', private.today()) || coalesce(t.fact_checks -> fact, '{}') end), '{}')
  from jsonb_to_recordset(p_quotes) as q (fact text, source jsonb, "isThere" boolean)
  -- The owner may have changed it while the site was being read.
  where t.sources -> fact = source
$function$;

REVOKE ALL ON FUNCTION "private"."with_quotes_checked"(public.tools, jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."with_quotes_checked"(public.tools, jsonb) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."with_quotes_checked"(public.tools, jsonb) TO "postgres";
