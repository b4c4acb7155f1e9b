CREATE OR REPLACE FUNCTION public.admin_queue_sites (
  p_which text      DEFAULT NULL::text,
  p_ids   integer[] DEFAULT NULL::integer[]
)
  RETURNS integer
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_count integer;
begin
  perform private.require_admin();
  perform private.require(p_which in ('all', 'unread') or (p_which is null and p_ids is not null), 'Choose all, unread or some tools.');
  perform private.require_tool_batch(p_ids) where p_ids is not null;
  update private.site_readings set due_at = case when p_ids is null then least(due_at, now()) else '-infinity' end
  where due_at <> 'infinity' and (p_ids is null or tool_id = any (p_ids)) and (p_which is distinct from 'unread' or problem is not null);
  get diagnostics v_count = row_count;
  return v_count;
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_queue_sites"(text, integer[]) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_queue_sites"(text, integer[]) TO "service_role";

COMMENT ON FUNCTION "public"."admin_queue_sites"(text, integer[]) IS 'Makes sites due now: `all`, those `unread` for a problem, or these tools, which go first.';

REVOKE ALL ON FUNCTION "public"."admin_queue_sites"(text, integer[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_queue_sites"(text, integer[]) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_queue_sites"(text, integer[]) FROM PUBLIC, "anon";
