CREATE OR REPLACE FUNCTION public.admin_list_affiliate_links (
  p_page integer DEFAULT 1
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  c_size constant integer := 10;
  v_total integer := (select count(*) from public.affiliate_links);
begin
  perform private.require_admin();
  perform private.require(p_page >= 1, 'Pages start at 1.');
  p_page := private.nearest_page(v_total, p_page, c_size);
  return private.paging(v_total, p_page, c_size) || jsonb_build_object('links', to_jsonb(array(
    select jsonb_build_object('id', t.id, 'name', t.name, 'url', a.url, 'verdict', a.verdict, 'reason', a.reason,
      'checked_at', a.checked_at, 'in_use', private.affiliate_of(t) <> '{}',
      'is_tool_verified', t.listed and private.tool_safety(t) ->> 'verdict' = 'verified')
    from public.affiliate_links a join public.tools t on t.id = a.tool_id
    order by a.verdict <> 'unsafe', lower(t.name), t.id limit c_size offset (p_page - 1) * c_size)));
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_list_affiliate_links"(integer) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_list_affiliate_links"(integer) TO "service_role";

REVOKE ALL ON FUNCTION "public"."admin_list_affiliate_links"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_list_affiliate_links"(integer) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_list_affiliate_links"(integer) FROM PUBLIC, "anon";
