-- What the owner hears of. Only what happens from now on: no trigger looks at rows that are there already.

create function private.notice_arrival() returns trigger
language plpgsql security definer set search_path = '' set enable_seqscan = off set jit = off as $$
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
$$;

-- A row that is put back has its old date.
create trigger notice_arrival after insert on public.tool_submissions
for each row when (new.created_at = now()) execute function private.notice_arrival('submission');

create trigger notice_arrival after insert on public.contact_messages
for each row when (new.created_at = now()) execute function private.notice_arrival('message');

create trigger notice_arrival after insert on private.review_drafts
for each row when (new.content is not null and new.submitted_at = now()) execute function private.notice_arrival('review');

-- An edit of a review that still waits is no news; a new text after a declined one is.
create trigger notice_new_text after update on private.review_drafts
for each row when (old.content is null and new.content is not null and new.submitted_at = now())
execute function private.notice_arrival('review');

-- From 50 up, an unsafe verdict means a broken site rather than a threat.
create trigger notice_unsafe after update on public.tools
for each row when (
  not new.is_draft and new.discontinued_at is null and new.safety_verdict = 'unsafe' and new.safety_score < 50
  and (old.safety_verdict = 'unsafe' and old.safety_score < 50) is not true)
execute function private.notice_arrival('unsafe');

-- An override keeps the tool's verdict, so the trigger above sees nothing.
create trigger notice_threat after insert or update on public.url_safety_scans
for each row when (new.security_score = 0) execute function private.notice_arrival('threat');

create trigger notice_takeover after update on public.link_checks
for each row when (
  new.checked_at = now() and ((new.left_domain and not old.left_domain)
    or (new.change is not null and old.change is null and not new.left_domain and new.state not in ('parked', 'dead'))))
execute function private.notice_arrival('takeover');
