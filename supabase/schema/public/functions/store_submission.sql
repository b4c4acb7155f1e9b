CREATE OR REPLACE FUNCTION public.store_submission (
  p_name           text,
  p_url            text,
  p_description    text,
  p_original_url   text,
  p_is_safe        boolean,
  p_reason         text,
  p_captcha_id     uuid,
  p_captcha_answer integer,
  p_honeypot       text,
  p_address        text,
  p_email          text    DEFAULT NULL::text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  c_received constant jsonb := '{"ok": true, "status": "received"}';
  v_refusal jsonb := private.captcha_refusal(p_captcha_id, p_captcha_answer, p_address);
  v_listed jsonb := public.find_listed_tool(p_url);
  v_token uuid;
  s public.tool_submissions;
begin
  if v_refusal is not null then
    return v_refusal;
  end if;
  if v_listed is not null then
    return jsonb_build_object('ok', true, 'status', 'already_listed', 'tool', v_listed);
  end if;
  -- A robot is told that it succeeded.
  if p_honeypot <> '' then
    return c_received || jsonb_build_object('token', gen_random_uuid());
  end if;

  -- Someone who sends again because the first reply was lost gets the same link.
  perform pg_advisory_xact_lock(hashtext('submission ' || p_url));
  select * into s from public.tool_submissions
  where created_at > now() - interval '1 day' and (name, url, description) = (p_name, p_url, p_description)
  limit 1 for key share;
  select token into v_token from private.submission_statuses
  where submission_id = s.id and decided_at is null and email is not distinct from p_email;
  if found then
    return c_received || jsonb_build_object('token', v_token);
  end if;
  if not private.within_limit('submission', p_address) then
    return private.refusal('rate_limited');
  end if;

  -- With another email it may be another person, who waits for the same decision.
  if s.id is null then
    insert into public.url_safety_logs (original_url, validated_url, is_safe, validation_reason, validated_by)
    values (p_original_url, p_url, p_is_safe, p_reason, 'user_submission');
    if not p_is_safe then
      return private.refusal('unsafe_url');
    end if;
    insert into public.tool_submissions (name, url, description) values (p_name, p_url, p_description) returning * into s;
    insert into public.submission_daily_stats as d values (private.today(), 1)
    on conflict (day) do update set submissions = d.submissions + 1;
  end if;
  insert into private.submission_statuses (submission_id, name, url, email, submitted_at)
  values (s.id, s.name, s.url, p_email, s.created_at) returning token into v_token;
  return c_received || jsonb_build_object('token', v_token);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."store_submission"(text, text, text, text, boolean, text, uuid, integer, text, text, text) TO "service_role";

COMMENT ON FUNCTION "public"."store_submission"(text, text, text, text, boolean, text, uuid, integer, text, text, text) IS 'For the submit-tool function, which cleans and judges the address.';

REVOKE ALL ON FUNCTION "public"."store_submission"(text, text, text, text, boolean, text, uuid, integer, text, text, text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."store_submission"(text, text, text, text, boolean, text, uuid, integer, text, text, text) TO "postgres";

REVOKE ALL ON FUNCTION "public"."store_submission"(text, text, text, text, boolean, text, uuid, integer, text, text, text) FROM PUBLIC, "anon", "authenticated";
