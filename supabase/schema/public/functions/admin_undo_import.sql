CREATE OR REPLACE FUNCTION public.admin_undo_import (
  p_id integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_import public.imports;
  v_updates jsonb;
  v_moved integer := 0;
  v_remaining integer;
begin
  perform private.require_admin();
  perform private.lock_addresses();
  perform private.lock_import(p_id);
  update public.imports set undone_at = now() where id = p_id returning * into v_import;
  v_updates := private.revert_updates(v_import);
  if v_updates -> 'visited' = '0' then
    v_moved := private.trash_tools(
      private.first_tools(array(select tool_id from private.imported_tools where import_id = p_id order by tool_id limit 500)),
      'import', p_id, v_import.file_name);
  end if;
  v_remaining := (select count(*) from private.imported_tools where import_id = p_id)
    + (select count(*) from private.import_updates where import_id = p_id);
  if v_remaining = 0 then
    perform private.trash_empty_categories(
      array(select category_id from private.imported_categories where import_id = p_id), p_id);
  end if;
  return v_updates || jsonb_build_object('moved', v_moved, 'remaining', v_remaining);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_undo_import"(integer) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_undo_import"(integer) TO "service_role";

COMMENT ON FUNCTION "public"."admin_undo_import"(integer) IS 'Takes back a batch of updates, or moves a batch of added tools to the trash. Call it until nothing remains.';

REVOKE ALL ON FUNCTION "public"."admin_undo_import"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_undo_import"(integer) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_undo_import"(integer) FROM PUBLIC, "anon";
