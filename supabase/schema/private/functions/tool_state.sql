CREATE OR REPLACE FUNCTION private.tool_state (
  t        public.tools,
  p_fields text[]
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  v_row jsonb := to_jsonb(t);
begin
  return (select jsonb_object_agg(name, v_row -> name) from unnest(array_remove(p_fields, 'sources')) name)
    || (
      select jsonb_object_agg(holder || '.' || fact, v_row #> array[holder, fact])
      from unnest('{sources,fact_checks}'::text[]) holder,
        unnest('{starting_price,free_plan,trains_on_data,gdpr,soc2,hipaa}'::text[]) fact)
    || jsonb_build_object(
      'discontinued', t.discontinued_at is not null, 'discontinued_at', t.discontinued_at,
      'replacement_ids', array(select replacement_id from public.tool_replacements where tool_id = t.id order by place),
      -- An address that comes back has lost its scans, but must not come back cleared of a failed one.
      'safety_verdict', case when t.safety_verdict = 'unsafe' then t.safety_verdict else t.safety_base_verdict end,
      'safety_score', case when t.safety_verdict = 'unsafe' then t.safety_score else t.safety_base_score end);
end
$function$;

COMMENT ON FUNCTION "private"."tool_state"(public.tools, text[]) IS 'All that an import can change, flat, so that each fact has its own evidence: "sources.free_plan".';

REVOKE ALL ON FUNCTION "private"."tool_state"(public.tools, text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."tool_state"(public.tools, text[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."tool_state"(public.tools, text[]) TO "postgres";
