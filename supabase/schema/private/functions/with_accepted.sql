CREATE OR REPLACE FUNCTION private.with_accepted (
  t       public.tools,
  p       public.proposals,
  p_value jsonb
)
  RETURNS public.tools
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  -- An edit may complete what the quote says, but a quote is no evidence for another answer.
  v_is_quoted constant boolean := coalesce(p_value -> 'amount', p_value -> 'has', p_value) = coalesce(p.value -> 'amount', p.value -> 'has', p.value);
  v_is_same constant boolean := jsonb_strip_nulls(p_value) = p.replaces;
  v_former constant jsonb := t.fact_checks -> p.subject;
  v_source jsonb;
  v_check jsonb;
begin
  if p.quote is null then
    return private.with_subject(t, p.subject, p_value, null);
  end if;
  if p.source_url is null and v_is_same and v_former -> 'lost_on' is null then
    -- A maker who only agrees takes no evidence away.
    v_source := t.sources -> p.subject;
    v_check := coalesce(v_former, '{}');
  else
    v_source := case when p.source_url is not null
      then jsonb_build_object('url', p.source_url, 'quote', case when v_is_quoted then p.quote else '' end) end;
    -- Only this site's own reading has seen the quote on its page.
    v_check := case when v_is_quoted and not private.is_suggestion(p.origin)
      then jsonb_build_object('confirmed_on', p.found_on) else jsonb_build_object('entered_on', private.today()) end;
  end if;
  v_check := v_check || jsonb_strip_nulls(jsonb_build_object('maker_on', case
    when p.origin = 'maker' and jsonb_strip_nulls(p_value) = p.value then to_jsonb(p.found_on)
    when v_is_same then v_former -> 'maker_on' end));

  t := private.with_subject(t, p.subject, p_value, v_source);
  t.fact_checks := case when private.subject_value(t, p.subject) is null then t.fact_checks - p.subject
    else t.fact_checks || jsonb_build_object(p.subject, v_check) end;
  return t;
end
$function$;

COMMENT ON FUNCTION "private"."with_accepted"(public.tools, public.proposals, jsonb) IS 'The tool with this value, and with the evidence that the proposal gives for it.';

REVOKE ALL ON FUNCTION "private"."with_accepted"(public.tools, public.proposals, jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."with_accepted"(public.tools, public.proposals, jsonb) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."with_accepted"(public.tools, public.proposals, jsonb) TO "postgres";
