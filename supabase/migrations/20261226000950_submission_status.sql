-- A submission's private status link, and its outcome by mail.

insert into private.rate_limits (action, period, per_address, overall) values
  ('describe_site', '1 hour', 20, 500);

create table private.submission_statuses (
  token uuid primary key default gen_random_uuid(),
  submission_id bigint not null,
  name text not null,
  url text not null,
  email text check (char_length(email) <= 254),
  submitted_at timestamptz not null,
  decided_at timestamptz,
  tool_id integer,
  reason text check (char_length(reason) <= 1000)
);
comment on table private.submission_statuses is 'It outlives its row of tool_submissions, which holds only what waits.';
comment on column private.submission_statuses.email is 'Unverified. It is erased with the decision.';
comment on column private.submission_statuses.tool_id is 'Null if it was declined. No foreign key, so that it follows the tool into a merge, or out of the trash.';
create index on private.submission_statuses (submission_id);
create index on private.submission_statuses (decided_at);
alter table private.submission_statuses enable row level security;

drop function public.store_submission;
create function public.store_submission(
  p_name text, p_url text, p_description text, p_original_url text, p_is_safe boolean, p_reason text,
  p_captcha_id uuid, p_captcha_answer integer, p_honeypot text, p_address text, p_email text default null)
returns jsonb
language plpgsql security definer set search_path = '' as $$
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
$$;
comment on function public.store_submission is 'For the submit-tool function, which cleans and judges the address.';
grant execute on function public.store_submission to service_role;

create function private.submission_state(s private.submission_statuses, t public.tools) returns text
language sql immutable set search_path = '' as $$
  select case
    when s.decided_at is null then 'waiting'
    when s.tool_id is null then 'declined'
    when t.is_draft then 'approved'
    when t.listed then 'listed'
    else 'unlisted' end
$$;

create function private.decide_submission(p_id bigint, p_tool_id integer, p_reason text default null) returns void
language plpgsql set search_path = '' as $$
declare
  s private.submission_statuses;
  t public.tools;
  v_email text;
begin
  -- Whoever is joining this submission just now finishes first.
  perform from public.tool_submissions where id = p_id for update;
  select * into t from public.tools where id = p_tool_id;
  for s in select * from private.submission_statuses where submission_id = p_id and decided_at is null for update loop
    v_email := s.email;
    update private.submission_statuses set (decided_at, tool_id, reason, email) = (now(), p_tool_id, p_reason, null)
    where token = s.token returning * into s;
    perform private.queue_mail(v_email, 'submission_outcome',
      jsonb_build_object('token', s.token, 'state', private.submission_state(s, t), 'reason', p_reason))
    where v_email is not null;
  end loop;
end
$$;
comment on function private.decide_submission is 'With no tool it is declined. Only the first decision counts.';

create function private.decide_deleted_submission() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  -- A program may add the tool by itself, and then delete the row. An older draft is no answer to this submission.
  perform private.decide_submission(old.id, (
    select id from public.tools
    where private.url_key(url) = private.url_key(old.url) and (listed or created_at >= old.created_at)
    order by listed desc, id limit 1));
  return null;
end
$$;

create trigger decide_deleted_submission after delete on public.tool_submissions
for each row execute function private.decide_deleted_submission();

drop function public.admin_reject_submission;
create function public.admin_reject_submission(p_id bigint, p_reason text default null) returns void
language plpgsql security definer set search_path = '' as $$
declare
  v_reason text := nullif(btrim(p_reason, E' \t\r\n'), '');
begin
  perform private.require_admin();
  perform private.require(coalesce(char_length(v_reason), 0) <= 1000, 'The reason can have at most 1,000 characters.');
  -- The maker of a tool that is listed already must not hear that it was turned down.
  perform private.decide_submission(p_id, (
    select t.id from public.tool_submissions s join public.tools t on private.url_key(t.url) = private.url_key(s.url)
    where s.id = p_id and t.listed order by t.id limit 1), v_reason);
  delete from public.tool_submissions where id = p_id;
end
$$;
grant execute on function public.admin_reject_submission to authenticated, service_role;

create or replace function public.admin_list_submissions(p_page integer default 1) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  c_page_size constant integer := 10;
  v_total integer;
  v_page integer;
begin
  perform private.require_admin();
  perform private.require(p_page >= 1, 'Pages start at 1.');
  select count(*) into v_total from public.tool_submissions;
  v_page := private.nearest_page(v_total, p_page, c_page_size);
  return private.paging(v_total, v_page, c_page_size) || jsonb_build_object('submissions', to_jsonb(array(
    select to_jsonb(s) || jsonb_build_object('listed_as', public.find_listed_tool(s.url)) || (
      select jsonb_build_object('has_status_link', count(*) > 0, 'emails', coalesce(array_remove(array_agg(email order by email), null), '{}'))
      from private.submission_statuses where submission_id = s.id and decided_at is null)
    from (
      select id, name, url, description, created_at from public.tool_submissions
      order by created_at desc, id desc offset (v_page - 1) * c_page_size limit c_page_size) s
    order by s.created_at desc, s.id desc)));
end
$$;

create function public.get_submission_status(p_token uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  s private.submission_statuses;
  t public.tools;
begin
  select * into s from private.submission_statuses where token = p_token;
  perform private.require(found, 'This link is wrong, or has ended.', 'PT404');
  select * into t from public.tools where id = private.merged_into(s.tool_id);
  return jsonb_build_object(
    'state', private.submission_state(s, t), 'name', s.name, 'url', s.url, 'reason', s.reason,
    'submitted_at', s.submitted_at, 'decided_at', s.decided_at,
    -- Whatever became of this submission, its address may have been listed some other way.
    'tool', case when t.listed then jsonb_build_object('id', t.id, 'name', t.name) else (
      select jsonb_build_object('id', id, 'name', name) from public.tools
      where private.url_key(url) = private.url_key(s.url) and listed order by id limit 1) end);
end
$$;
grant execute on function public.get_submission_status to anon, authenticated, service_role;
