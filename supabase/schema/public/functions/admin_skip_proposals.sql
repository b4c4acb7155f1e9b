CREATE OR REPLACE FUNCTION public.admin_skip_proposals (
  p_ids bigint[]
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  perform private.require_admin();
  perform from private.lock_proposals(p_ids);
  update public.proposals set status = 'skipped' where id = any (p_ids) and status = 'open';
  return to_jsonb(array(select id from public.proposals where id = any (p_ids) and status = 'skipped' order by id));
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_skip_proposals"(bigint[]) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_skip_proposals"(bigint[]) TO "service_role";

REVOKE ALL ON FUNCTION "public"."admin_skip_proposals"(bigint[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_skip_proposals"(bigint[]) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_skip_proposals"(bigint[]) FROM PUBLIC, "anon";
