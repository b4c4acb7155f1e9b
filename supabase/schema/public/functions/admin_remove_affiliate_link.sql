CREATE OR REPLACE FUNCTION public.admin_remove_affiliate_link (
  p_tool_id integer
)
  RETURNS void
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  perform private.require_admin();
  delete from public.affiliate_links where tool_id = p_tool_id;
  if found then
    perform private.audit('deleted', 'affiliate link', 1, private.audit_items(array(select name from public.tools where id = p_tool_id)));
  end if;
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_remove_affiliate_link"(integer) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_remove_affiliate_link"(integer) TO "service_role";

REVOKE ALL ON FUNCTION "public"."admin_remove_affiliate_link"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_remove_affiliate_link"(integer) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_remove_affiliate_link"(integer) FROM PUBLIC, "anon";
