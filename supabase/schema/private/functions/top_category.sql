CREATE OR REPLACE FUNCTION private.top_category (
  p_name text
)
  RETURNS integer
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  v_id integer := private.category_named(p_name);
begin
  return coalesce((select parent_id from private.category_parents where category_id = v_id), v_id);
end
$function$;

COMMENT ON FUNCTION "private"."top_category"(text) IS 'The category of this name, or its parent if it has one.';

REVOKE ALL ON FUNCTION "private"."top_category"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."top_category"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."top_category"(text) TO "postgres";
