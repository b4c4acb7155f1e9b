CREATE OR REPLACE FUNCTION public.admin_reject_submission (
  p_id     bigint,
  p_reason text   DEFAULT NULL::text
)
  RETURNS void
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_reason text := nullif(btrim(p_reason, E' \t\r\n'), '');
begin
  perform private.require_admin();
  perform private.require(coalesce(char_length(v_reason), 0) <= 1000, 'The reason can have at most 1,000 characters.');
  -- The maker of a tool that is listed already must not hear that it was turned down.
  perform private.decide_submission(p_id, (
    select t.id from public.tool_submissions s join public.tools t on private.url_key(t.url) = private.url_key(s.url)
    where s.id = p_id and t.listed order by t.id limit 1), v_reason);
  delete from public.tool_submissions where id = p_id;
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_reject_submission"(bigint, text) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_reject_submission"(bigint, text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."admin_reject_submission"(bigint, text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_reject_submission"(bigint, text) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_reject_submission"(bigint, text) FROM PUBLIC, "anon";
