CREATE OR REPLACE FUNCTION private.with_subject (
  t         public.tools,
  p_subject text,
  p_value   jsonb,
  p_source  jsonb
)
  RETURNS public.tools
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
begin
  t.sources := jsonb_strip_nulls(t.sources || jsonb_build_object(p_subject, p_source));
  return jsonb_populate_record(t, case
    when p_subject = 'name' then jsonb_build_object('name', coalesce(p_value #>> '{}', private.host_of(t.url)))
    when p_subject = 'description' then jsonb_build_object('description', coalesce(p_value #>> '{}', ''))
    when p_subject = 'category' then jsonb_build_object('category_id', p_value)
    when p_subject = 'key_features' then jsonb_build_object('key_features', coalesce(p_value, '[]'))
    when p_subject = 'starting_price' then jsonb_build_object(
      'starting_price', p_value -> 'amount', 'price_currency', p_value -> 'currency', 'price_period', p_value -> 'period')
    when p_subject = 'free_plan' then jsonb_build_object('free_plan', p_value -> 'has', 'free_plan_limits', p_value -> 'limits')
    when p_subject in ('gdpr', 'soc2', 'hipaa') then jsonb_build_object('compliance',
      array_remove(t.compliance, p_subject) || array(select p_subject where p_value = 'true'))
    else jsonb_build_object(p_subject, p_value) end);
end
$function$;

COMMENT ON FUNCTION "private"."with_subject"(public.tools, text, jsonb, jsonb) IS 'The reverse of private.subject_value.';

REVOKE ALL ON FUNCTION "private"."with_subject"(public.tools, text, jsonb, jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."with_subject"(public.tools, text, jsonb, jsonb) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."with_subject"(public.tools, text, jsonb, jsonb) TO "postgres";
