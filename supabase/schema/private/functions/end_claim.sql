CREATE OR REPLACE FUNCTION private.end_claim (
  c        private.claims,
  p_status text
)
  RETURNS void
  LANGUAGE sql
  SET search_path TO ''
  AS $function$
  update private.claims set status = p_status, ended_at = now() where id = c.id;
  -- Expired and not deleted, since they count towards the domain's links of the day.
  update private.claim_links set expires_at = least(expires_at, now()) where (tool_id, email) = (c.tool_id, c.email);
  delete from public.proposals where (tool_id, maker) = (c.tool_id, c.email) and status <> 'accepted';
$function$;

REVOKE ALL ON FUNCTION "private"."end_claim"(private.claims, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."end_claim"(private.claims, text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."end_claim"(private.claims, text) TO "postgres";
