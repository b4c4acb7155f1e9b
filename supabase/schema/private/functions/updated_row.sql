CREATE OR REPLACE FUNCTION private.updated_row (
  t        public.tools,
  p_state  jsonb,
  p_values jsonb
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  v_row jsonb := to_jsonb(t) || p_state || case when p_values ? 'category' then private.with_category_ids(p_values) else p_values end;
begin
  return v_row || jsonb_build_object(
    'publish_on', case when v_row -> 'is_draft' = 'true' then v_row -> 'publish_on' end,
    'discontinued_at', case when v_row -> 'discontinued' = 'true' then coalesce(t.discontinued_at, now()) end,
    'replacement_ids', case when p_values ? 'replaced_by'
      then to_jsonb(private.replacements_at(p_values -> 'replaced_by', t.id)) else p_state -> 'replacement_ids' end);
end
$function$;

REVOKE ALL ON FUNCTION "private"."updated_row"(public.tools, jsonb, jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."updated_row"(public.tools, jsonb, jsonb) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."updated_row"(public.tools, jsonb, jsonb) TO "postgres";
