CREATE OR REPLACE FUNCTION private.live_claim_link (
  p_secret uuid
)
  RETURNS private.claim_links
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  l private.claim_links;
begin
  select link.* into l from private.claim_links link
  join public.tools t on t.id = link.tool_id and not t.is_draft and private.is_at_domain_of(t.url, link.email)
  left join private.claims c on (c.tool_id, c.email) = (link.tool_id, link.email)
  where link.expires_at > now() and (
    link.token = p_secret and link.key is null and not exists (
      -- However it is spelt: ada+2@ reads the mail of ada@.
      select from private.claims barred where barred.tool_id = link.tool_id and barred.status = 'revoked'
        and private.mailbox_of(barred.email) = private.mailbox_of(link.email))
    or link.key = p_secret and c.status = 'active');
  perform private.require(found, 'This link has expired or been used, or its claim has ended.', 'PT404');
  return l;
end
$function$;

COMMENT ON FUNCTION "private"."live_claim_link"(uuid) IS 'By its mailed token until that is spent, and then by its key.';

REVOKE ALL ON FUNCTION "private"."live_claim_link"(uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."live_claim_link"(uuid) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."live_claim_link"(uuid) TO "postgres";
