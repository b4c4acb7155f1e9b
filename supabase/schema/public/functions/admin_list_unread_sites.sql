CREATE OR REPLACE FUNCTION public.admin_list_unread_sites (
  p_page integer DEFAULT 1
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  c_page_size constant integer := 10;
  v_total bigint := (select count(*) from private.site_readings where problem is not null);
  v_page integer;
begin
  perform private.require_admin();
  perform private.require(p_page between 1 and 1000000, 'The page must be a number from 1.');
  v_page := private.nearest_page(v_total, p_page, c_page_size);
  return private.paging(v_total, v_page, c_page_size) || jsonb_build_object('sites', to_jsonb(array(
    select jsonb_build_object('id', t.id, 'name', t.name, 'url', t.url, 'problem', r.problem, 'read_at', r.read_at)
    from private.site_readings r join public.tools t on t.id = r.tool_id
    where problem is not null order by tool_id limit c_page_size offset (v_page - 1) * c_page_size)));
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_list_unread_sites"(integer) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_list_unread_sites"(integer) TO "service_role";

REVOKE ALL ON FUNCTION "public"."admin_list_unread_sites"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_list_unread_sites"(integer) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_list_unread_sites"(integer) FROM PUBLIC, "anon";
