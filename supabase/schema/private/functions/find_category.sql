CREATE OR REPLACE FUNCTION private.find_category (
  p_given text
)
  RETURNS integer
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  v_parent text := split_part(p_given, ' > ', 1);
  v_child text := split_part(p_given, ' > ', -1);
begin
  -- The whole text comes first, since a category's own name may have a ">" in it.
  return coalesce(private.category_named(p_given), case
    when private.top_category(v_child) = private.top_category(v_parent) then private.category_named(v_child)
    when v_child <> p_given then private.category_named(private.child_name(v_child, v_parent)) end);
end
$function$;

COMMENT ON FUNCTION "private"."find_category"(text) IS 'The category that a file means by a name or by "Parent > Child", if it exists.';

REVOKE ALL ON FUNCTION "private"."find_category"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."find_category"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."find_category"(text) TO "postgres";
