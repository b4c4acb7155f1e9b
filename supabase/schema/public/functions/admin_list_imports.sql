CREATE OR REPLACE FUNCTION public.admin_list_imports()
  RETURNS jsonb
  LANGUAGE sql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
  select private.require_admin();
  select coalesce(jsonb_agg(i order by id desc), '[]')
  from (
    select *, (select count(*) from private.imported_tools where import_id = i.id) as live_count,
      (select count(*) from private.import_updates where import_id = i.id) as live_update_count
    from public.imports i where added_count + updated_count > 0 order by id desc limit 100) i;
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_list_imports"() TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_list_imports"() TO "service_role";

REVOKE ALL ON FUNCTION "public"."admin_list_imports"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_list_imports"() TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_list_imports"() FROM PUBLIC, "anon";
