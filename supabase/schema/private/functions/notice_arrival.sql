CREATE OR REPLACE FUNCTION private.notice_arrival()
  RETURNS TRIGGER
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  SET jit TO 'off'
  AS $function$
begin
  -- A seed, a migration or the owner's own SQL is no news.
  if current_setting('role') not in ('anon', 'authenticated', 'service_role') then
    return null;
  end if;
  case tg_argv[0]
    when 'submission' then
      perform private.notify_owner('submission', format('%s (%s)', new.name, private.host_of(new.url)),
        new.description, '/admin?tab=submissions');
    when 'message' then
      perform private.notify_owner('message', 'From ' || new.name, new.message, '/admin?tab=messages');
    when 'review' then
      perform private.notify_owner('review', format('%s, %s of 5, by %s', t.name, r.rating, new.user_name),
        new.content, '/admin?tab=reviews')
      from public.tool_reviews r join public.tools t on t.id = r.tool_id where r.id = new.review_id;
    when 'unsafe' then
      perform private.notify_owner('finding', new.name || ' is rated unsafe', '', '/admin?tab=attention');
    when 'threat' then
      -- Once for each override, however many scans find it.
      perform private.notify_owner('finding', t.name || ' is on a threat list',
        'You marked it safe before that, so it is still shown.', '/admin?tab=attention')
      from public.tools t
      where t.id = new.tool_id and t.safety_overridden and not t.is_draft and t.discontinued_at is null
        and new.scanned_at > t.safety_checked_at
        and (old.security_score = 0 and old.scanned_at > t.safety_checked_at) is not true
        and not exists (
          select from public.url_safety_scans s
          where s.tool_id = t.id and s.id <> new.id and s.security_score = 0 and s.scanned_at > t.safety_checked_at);
    when 'takeover' then
      perform private.notify_owner('finding', name || ' may have been taken over',
        case when new.left_domain then 'Its address leads to another domain.' else 'Its page has become something else.' end,
        '/admin?tab=attention')
      from public.tools where id = new.tool_id and not is_draft and discontinued_at is null;
  end case;
  return null;
end
$function$;

REVOKE ALL ON FUNCTION "private"."notice_arrival"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."notice_arrival"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."notice_arrival"() TO "postgres";
