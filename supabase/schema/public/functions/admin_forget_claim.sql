CREATE OR REPLACE FUNCTION public.admin_forget_claim (
  p_id bigint
)
  RETURNS void
  LANGUAGE sql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
  select private.require_admin();
  delete from private.claims where id = p_id and status = 'revoked';
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_forget_claim"(bigint) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_forget_claim"(bigint) TO "service_role";

COMMENT ON FUNCTION "public"."admin_forget_claim"(bigint) IS 'Erases a revoked claim, so that its address may claim again.';

REVOKE ALL ON FUNCTION "public"."admin_forget_claim"(bigint) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_forget_claim"(bigint) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_forget_claim"(bigint) FROM PUBLIC, "anon";
