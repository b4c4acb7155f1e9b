CREATE OR REPLACE FUNCTION public.store_suggestion (
  p_tool_id        integer,
  p_subject        text,
  p_change         jsonb,
  p_source_url     text,
  p_quote          text,
  p_address        text,
  p_captcha_id     uuid    DEFAULT NULL::uuid,
  p_captcha_answer integer DEFAULT NULL::integer,
  p_honeypot       text    DEFAULT ''::text,
  p_key            uuid    DEFAULT NULL::uuid
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  c_most_waiting constant integer := 5;
  v_value constant jsonb := jsonb_strip_nulls(p_change) -> 'value';
  v_refusal jsonb;
  v_now jsonb;
  l private.claim_links;
  t public.tools;
begin
  perform private.require(v_value is not null and p_subject = any (private.proposal_subjects()), 'Give a subject and its value.');
  -- Not private.require_tool, which shows a draft to the secret key.
  select * into t from public.tools where id = p_tool_id and not is_draft for no key update;
  perform private.require(found, 'This tool does not exist.', 'PT404');
  v_now := private.subject_value(t, p_subject);
  perform private.require(v_value <> 'false' or v_now is not null or p_subject not in ('gdpr', 'soc2', 'hipaa'),
    'The listing does not say so.');
  -- A fact that is right may still gain a source, or the maker's word.
  perform private.require(v_value is distinct from v_now or p_quote is not null, 'The listing says that already.');

  if p_key is null then
    v_refusal := private.captcha_refusal(p_captcha_id, p_captcha_answer, p_address);
  else
    l := private.live_claim_link(p_key);
    perform private.require(l.key is not null and l.tool_id = t.id, 'This link is not for changing this tool.', 'PT404');
  end if;
  if v_refusal is not null then
    return v_refusal;
  end if;
  -- A robot is told that it succeeded. So is someone who sends again because the first reply was lost,
  -- and a visitor whose very suggestion the owner has skipped.
  if p_honeypot <> '' or exists (
    select from public.proposals p
    where tool_id = t.id and private.is_suggestion(origin) and (status = 'open' or status = 'skipped' and maker is null)
      and (subject, value, source_url, quote, maker) is not distinct from (p_subject, v_value, p_source_url, p_quote, l.email)
  ) then
    return '{"ok": true}';
  end if;
  if not private.within_limit(case when p_key is null then 'suggestion' else 'maker_change' end, p_address) then
    return private.refusal('rate_limited');
  end if;
  if p_key is null and c_most_waiting <= (
    select count(*) from public.proposals where (tool_id, subject, origin, status) = (t.id, p_subject, 'visitor', 'open')
  ) then
    return private.refusal('crowded');
  end if;

  -- A maker's second thought takes the place of their first.
  delete from public.proposals where (tool_id, subject, maker) = (t.id, p_subject, l.email) and status <> 'accepted';
  insert into public.proposals (tool_id, subject, value, replaces, origin, source_url, quote, maker)
  values (t.id, p_subject, v_value, v_now, case when p_key is null then 'visitor' else 'maker' end, p_source_url, p_quote, l.email);
  perform private.notify_owner('correction',
    format('%s suggests a change to %s', case when p_key is null then 'A visitor' else 'Its maker' end, t.name),
    'About: ' || replace(p_subject, '_', ' '), '/admin?tab=proposals');
  return '{"ok": true}';
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."store_suggestion"(integer, text, jsonb, text, text, text, uuid, integer, text, uuid) TO "service_role";

COMMENT ON FUNCTION "public"."store_suggestion"(integer, text, jsonb, text, text, text, uuid, integer, text, uuid) IS 'For the suggest-correction function, which checks the value and the source. p_change holds the `value`. Only a fact has a quote, which may be empty.';

REVOKE ALL ON FUNCTION "public"."store_suggestion"(integer, text, jsonb, text, text, text, uuid, integer, text, uuid) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."store_suggestion"(integer, text, jsonb, text, text, text, uuid, integer, text, uuid) TO "postgres";

REVOKE ALL ON FUNCTION "public"."store_suggestion"(integer, text, jsonb, text, text, text, uuid, integer, text, uuid) FROM PUBLIC, "anon", "authenticated";
