CREATE OR REPLACE FUNCTION public.get_submission_status (
  p_token uuid
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  s private.submission_statuses;
  t public.tools;
begin
  select * into s from private.submission_statuses where token = p_token;
  perform private.require(found, 'This link is wrong, or has ended.', 'PT404');
  select * into t from public.tools where id = private.merged_into(s.tool_id);
  return jsonb_build_object(
    'state', private.submission_state(s, t), 'name', s.name, 'url', s.url, 'reason', s.reason,
    'submitted_at', s.submitted_at, 'decided_at', s.decided_at,
    -- Whatever became of this submission, its address may have been listed some other way.
    'tool', case when t.listed then jsonb_build_object('id', t.id, 'name', t.name) else (
      select jsonb_build_object('id', id, 'name', name) from public.tools
      where private.url_key(url) = private.url_key(s.url) and listed order by id limit 1) end);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."get_submission_status"(uuid) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."get_submission_status"(uuid) TO "service_role";

REVOKE ALL ON FUNCTION "public"."get_submission_status"(uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."get_submission_status"(uuid) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."get_submission_status"(uuid) TO "postgres";
