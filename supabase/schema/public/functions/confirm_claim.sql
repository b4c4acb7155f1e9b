CREATE OR REPLACE FUNCTION public.confirm_claim (
  p_token uuid,
  p_key   uuid
)
  RETURNS void
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  c_key_life constant interval := '30 days';
  l private.claim_links;
  t public.tools;
begin
  perform private.require(p_key <> p_token, 'Give a new random key.');
  select * into t from public.tools where id = (select tool_id from private.claim_links where token = p_token) for no key update;
  -- The caller chooses the key, so that it can ask again after a lost reply.
  if exists (select from private.claim_links where (token, key) = (p_token, p_key)) then
    return;
  end if;
  l := private.live_claim_link(p_token);
  perform private.require(l.key is null and not exists (select from private.claim_links where p_key in (key, token)), 'Give a new random key.');
  update private.claim_links set key = p_key, expires_at = now() + c_key_life where token = p_token;
  insert into private.claims as c (tool_id, email) values (l.tool_id, l.email)
  on conflict (tool_id, email) do update set status = 'active', claimed_at = now(), ended_at = null where c.status = 'moved';
  if found then
    perform private.notify_owner('claim', t.name || ' was claimed by its maker', l.email, '/admin?tab=submissions');
  end if;
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."confirm_claim"(uuid, uuid) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."confirm_claim"(uuid, uuid) TO "service_role";

COMMENT ON FUNCTION "public"."confirm_claim"(uuid, uuid) IS 'Spends the mailed token. From then on p_key opens the maker''s page.';

REVOKE ALL ON FUNCTION "public"."confirm_claim"(uuid, uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."confirm_claim"(uuid, uuid) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."confirm_claim"(uuid, uuid) TO "postgres";
