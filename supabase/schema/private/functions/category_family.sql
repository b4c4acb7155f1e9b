CREATE OR REPLACE FUNCTION private.category_family (
  p_id integer
)
  RETURNS integer[]
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
begin
  return p_id || array(select category_id from private.category_parents where parent_id = p_id order by 1);
end
$function$;

COMMENT ON FUNCTION "private"."category_family"(integer) IS 'The category and its children.';

REVOKE ALL ON FUNCTION "private"."category_family"(integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."category_family"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."category_family"(integer) TO "postgres";
