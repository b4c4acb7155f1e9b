CREATE OR REPLACE FUNCTION public.admin_list_submissions (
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
  v_total integer;
  v_page integer;
begin
  perform private.require_admin();
  perform private.require(p_page >= 1, 'Pages start at 1.');
  select count(*) into v_total from public.tool_submissions;
  v_page := private.nearest_page(v_total, p_page, c_page_size);
  return private.paging(v_total, v_page, c_page_size) || jsonb_build_object('submissions', to_jsonb(array(
    select to_jsonb(s) || jsonb_build_object('listed_as', public.find_listed_tool(s.url)) || (
      select jsonb_build_object('has_status_link', count(*) > 0, 'emails', coalesce(array_remove(array_agg(email order by email), null), '{}'))
      from private.submission_statuses where submission_id = s.id and decided_at is null)
    from (
      select id, name, url, description, created_at from public.tool_submissions
      order by created_at desc, id desc offset (v_page - 1) * c_page_size limit c_page_size) s
    order by s.created_at desc, s.id desc)));
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_list_submissions"(integer) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_list_submissions"(integer) TO "service_role";

REVOKE ALL ON FUNCTION "public"."admin_list_submissions"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_list_submissions"(integer) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_list_submissions"(integer) FROM PUBLIC, "anon";
