CREATE OR REPLACE FUNCTION public.admin_restore_collection (
  p_id integer
)
  RETURNS void
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_title text;
begin
  perform private.require_admin();
  update public.collections set deleted_at = null where id = p_id and deleted_at >= private.trash_cutoff() returning title into v_title;
  perform private.lock_collection(p_id);
  perform private.audit('restored', 'collection', 1, private.audit_items(array[v_title])) where v_title is not null;
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_restore_collection"(integer) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_restore_collection"(integer) TO "service_role";

REVOKE ALL ON FUNCTION "public"."admin_restore_collection"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_restore_collection"(integer) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_restore_collection"(integer) FROM PUBLIC, "anon";
