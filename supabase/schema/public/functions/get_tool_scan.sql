CREATE OR REPLACE FUNCTION public.get_tool_scan (
  p_tool_id integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  SET jit TO 'off'
  AS $function$
declare
  t public.tools;
  s public.url_safety_scans;
begin
  perform private.require_tool(p_tool_id);
  select * into t from public.tools where id = p_tool_id;
  s := private.leading_scan(t);
  return jsonb_build_object(
    'url', t.url,
    'isDraft', t.is_draft,
    'safety', private.tool_safety(t),
    'warning', private.link_warning(t.id),
    'scan', case when not s.is_safe or s.expires_at > now() then jsonb_build_object(
      'reason', s.scan_reason, 'details', s.scan_details,
      'isOverride', s.scan_type = 'ADMIN_OVERRIDE', 'isFresh', s.expires_at > now()) end);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."get_tool_scan"(integer) TO "service_role";

REVOKE ALL ON FUNCTION "public"."get_tool_scan"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."get_tool_scan"(integer) TO "postgres";

REVOKE ALL ON FUNCTION "public"."get_tool_scan"(integer) FROM PUBLIC, "anon", "authenticated";
