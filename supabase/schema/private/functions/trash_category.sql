CREATE OR REPLACE FUNCTION private.trash_category (
  p_id integer
)
  RETURNS integer
  LANGUAGE plpgsql
  SET search_path TO ''
  AS $function$
declare
  v_name text;
  v_count integer;
begin
  select name into v_name from public.categories where id = p_id for update;
  perform private.require(found, 'This category does not exist.', 'PT404');
  v_count := private.trash_tools(private.sole_tools(p_id), 'category', p_id, v_name);
  perform private.leave_category(p_id, null, null);
  perform private.trash_empty_categories(array[p_id]);
  return v_count;
end
$function$;

COMMENT ON FUNCTION "private"."trash_category"(integer) IS 'Takes the category''s tools along, and returns how many.';

REVOKE ALL ON FUNCTION "private"."trash_category"(integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."trash_category"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."trash_category"(integer) TO "postgres";
