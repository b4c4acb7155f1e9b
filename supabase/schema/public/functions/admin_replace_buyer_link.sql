CREATE OR REPLACE FUNCTION public.admin_replace_buyer_link (
  p_id integer
)
  RETURNS void
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_name text;
begin
  perform private.require_admin();
  update public.sponsor_buyers set token = default where id = p_id returning name into v_name;
  perform private.require(found, 'This buyer does not exist.', 'PT404');
  perform private.audit('replaced', 'report link', 1, private.audit_items(array[v_name]));
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_replace_buyer_link"(integer) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_replace_buyer_link"(integer) TO "service_role";

REVOKE ALL ON FUNCTION "public"."admin_replace_buyer_link"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_replace_buyer_link"(integer) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_replace_buyer_link"(integer) FROM PUBLIC, "anon";
