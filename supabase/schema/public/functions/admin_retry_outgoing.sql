CREATE OR REPLACE FUNCTION public.admin_retry_outgoing (
  p_id uuid
)
  RETURNS void
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  perform private.require_admin();
  update private.outbox o set refused_at = null, due_at = now(), expires_at = greatest(expires_at, now() + interval '1 day')
  where id = p_id and private.is_free(o);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_retry_outgoing"(uuid) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_retry_outgoing"(uuid) TO "service_role";

REVOKE ALL ON FUNCTION "public"."admin_retry_outgoing"(uuid) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_retry_outgoing"(uuid) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_retry_outgoing"(uuid) FROM PUBLIC, "anon";
