CREATE OR REPLACE FUNCTION private.update_version (
  t        public.tools,
  p_values jsonb
)
  RETURNS text
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
begin
  return encode(sha256(convert_to(concat(p_values, t.discontinued_at is null,
    array(select replacement_id from public.tool_replacements where tool_id = t.id order by place)), 'utf8')), 'hex');
end
$function$;

COMMENT ON FUNCTION "private"."update_version"(public.tools, jsonb) IS 'Changes with any edit that an import could overwrite. p_values is the row without its unedited_columns, which the caller has at hand.';

REVOKE ALL ON FUNCTION "private"."update_version"(public.tools, jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."update_version"(public.tools, jsonb) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."update_version"(public.tools, jsonb) TO "postgres";
