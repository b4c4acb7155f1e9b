CREATE OR REPLACE FUNCTION public.admin_list_open_bookings()
  RETURNS jsonb
  LANGUAGE sql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
  select private.require_admin();
  select coalesce(jsonb_agg(private.describe_booking(b) || jsonb_build_object(
    'tool_id', t.id, 'import_id', i.import_id,
    'sole_category_id', case when t.other_category_ids = '{}' then t.category_id end) order by b.first_day, b.id), '[]')
  from public.sponsor_bookings b
  join public.tools t on t.id = b.tool_id
  left join private.imported_tools i on i.tool_id = t.id
  where private.booking_status(b) <> 'ended';
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_list_open_bookings"() TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_list_open_bookings"() TO "service_role";

COMMENT ON FUNCTION "public"."admin_list_open_bookings"() IS 'Running and future bookings, each with the import and the category that would take its tool to the trash.';

REVOKE ALL ON FUNCTION "public"."admin_list_open_bookings"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_list_open_bookings"() TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_list_open_bookings"() FROM PUBLIC, "anon";
