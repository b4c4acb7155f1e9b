CREATE OR REPLACE FUNCTION public.admin_discard_outgoing (
  p_id uuid
)
  RETURNS void
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  perform private.require_admin();
  delete from private.outbox o where id = p_id and private.is_free(o);
  perform private.require(found or not exists (select from private.outbox where id = p_id), 'It is on its way already.', 'PT409');
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_discard_outgoing"(uuid) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_discard_outgoing"(uuid) TO "service_role";

REVOKE ALL ON FUNCTION "public"."admin_discard_outgoing"(uuid) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_discard_outgoing"(uuid) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_discard_outgoing"(uuid) FROM PUBLIC, "anon";
