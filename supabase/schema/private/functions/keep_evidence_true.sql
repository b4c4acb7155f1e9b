CREATE OR REPLACE FUNCTION private.keep_evidence_true()
  RETURNS TRIGGER
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_before jsonb := private.sourced_facts(old);
  v_after jsonb := private.sourced_facts(new);
  v_fact text;
begin
  for v_fact in select jsonb_object_keys(v_before || v_after || new.sources) loop
    if not v_after ? v_fact then
      new.sources := new.sources - v_fact;
      new.fact_checks := new.fact_checks - v_fact;
    elsif (v_after -> v_fact, new.sources -> v_fact) is distinct from (v_before -> v_fact, old.sources -> v_fact) then
      -- The quote for one value is no evidence for another.
      if v_after -> v_fact <> v_before -> v_fact and new.sources #> array[v_fact, 'quote'] = old.sources #> array[v_fact, 'quote'] then
        new.sources := jsonb_set(new.sources, array[v_fact, 'quote'], '""');
      end if;
      new.fact_checks := jsonb_set(new.fact_checks, array[v_fact], jsonb_strip_nulls(jsonb_build_object('entered_on', private.today(),
        'maker_on', case when v_after -> v_fact = v_before -> v_fact then old.fact_checks -> v_fact -> 'maker_on' end)));
    end if;
  end loop;
  if new.free_plan_limits is distinct from old.free_plan_limits then
    new.fact_checks := new.fact_checks #- '{free_plan,maker_on}';
  end if;
  return new;
end
$function$;

COMMENT ON FUNCTION "private"."keep_evidence_true"() IS 'A changed fact is only the editor''s word, until whoever saw it on its source writes fact_checks.';

REVOKE ALL ON FUNCTION "private"."keep_evidence_true"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."keep_evidence_true"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."keep_evidence_true"() TO "postgres";
