CREATE OR REPLACE FUNCTION private.merged_into (
  p_id integer
)
  RETURNS integer
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  AS $function$
begin
  return coalesce((select tool_id from private.tool_merges where merged_id = p_id), p_id);
end
$function$;

REVOKE ALL ON FUNCTION "private"."merged_into"(integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."merged_into"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."merged_into"(integer) TO "postgres";
