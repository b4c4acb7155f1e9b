CREATE OR REPLACE FUNCTION public.store_claim_request (
  p_tool_id        integer,
  p_email          text,
  p_captcha_id     uuid,
  p_captcha_answer integer,
  p_honeypot       text,
  p_address        text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  c_link_life constant interval := '24 hours';
  c_daily_per_domain constant integer := 10;
  v_domain constant text := split_part(p_email, '@', 2);
  v_refusal jsonb;
  v_token uuid := gen_random_uuid();
begin
  perform private.require((select private.is_at_domain_of(url, p_email) from public.tools where id = p_tool_id and not is_draft),
    'This address is not at the tool''s domain.');
  v_refusal := private.captcha_refusal(p_captcha_id, p_captcha_answer, p_address);
  if v_refusal is not null then
    return v_refusal;
  end if;
  -- A robot is told that it succeeded. So is someone who sends again because the first reply was lost.
  perform pg_advisory_xact_lock(hashtext('claim ' || v_domain));
  if p_honeypot <> '' or exists (
    select from private.claim_links
    where (tool_id, email) = (p_tool_id, p_email) and key is null and expires_at > now()
      and created_at > now() - interval '10 minutes'
  ) then
    return '{"ok": true}';
  end if;
  if not private.within_limit('claim', p_address) or c_daily_per_domain <= (
    select count(*) from private.claim_links where split_part(email, '@', 2) = v_domain and created_at > now() - interval '1 day'
  ) then
    return private.refusal('rate_limited');
  end if;
  if not private.queue_mail(p_email, 'claim_link', jsonb_build_object('token', v_token, 'domain', v_domain), c_link_life) then
    return private.refusal('rate_limited');
  end if;
  insert into private.claim_links (token, tool_id, email, expires_at) values (v_token, p_tool_id, p_email, now() + c_link_life);
  return '{"ok": true}';
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."store_claim_request"(integer, text, uuid, integer, text, text) TO "service_role";

COMMENT ON FUNCTION "public"."store_claim_request"(integer, text, uuid, integer, text, text) IS 'For the claim-listing function, which knows the registrable domain and the shared hosts.';

REVOKE ALL ON FUNCTION "public"."store_claim_request"(integer, text, uuid, integer, text, text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."store_claim_request"(integer, text, uuid, integer, text, text) TO "postgres";

REVOKE ALL ON FUNCTION "public"."store_claim_request"(integer, text, uuid, integer, text, text) FROM PUBLIC, "anon", "authenticated";
