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
