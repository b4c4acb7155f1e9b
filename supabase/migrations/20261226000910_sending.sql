-- The notify function's side of the outbox, and the owner's view of it.

insert into private.jobs (name) values ('notifications');

create function private.is_waiting(o private.outbox) returns boolean
language sql stable set search_path = '' as $$
  select o.sent_at is null and o.refused_at is null and o.expires_at > now()
$$;

create function private.is_free(o private.outbox) returns boolean
language sql stable set search_path = '' as $$
  select o.sent_at is null and coalesce(o.taken_until, now()) <= now()
$$;
comment on function private.is_free is 'Neither sent nor being sent.';

create index on private.outbox (channel, due_at) where sent_at is null;

create function private.notices_are_due(c private.channels) returns boolean
language plpgsql stable set search_path = '' as $$
declare
  c_daily_at_once constant integer := 10;
  c_gap_after_those constant interval := '1 hour';
  v_hour interval := c.digest_hour * interval '1 hour';
  v_oldest timestamptz := (select min(created_at) from private.notices where channel = c.name);
begin
  -- While one waits the next are held back, or a server that comes back would deliver a pile.
  if v_oldest is null or exists (
    select from private.outbox o where kind = 'notices' and channel = c.name and private.is_waiting(o)
  ) then
    return false;
  end if;
  if c.pace = 'daily' then
    return v_oldest < date_trunc('day', now() - v_hour, 'UTC') + v_hour;
  end if;
  return (
    select count(*) < c_daily_at_once or max(created_at) <= now() - c_gap_after_those
    from private.outbox where kind = 'notices' and channel = c.name and created_at > now() - interval '1 day');
end
$$;

create function private.has_outgoing() returns boolean
language sql stable set search_path = '' as $$
  select exists (select from private.channels c where private.notices_are_due(c))
    or exists (
      select from private.outbox o where sent_at is null and due_at <= now() and private.is_waiting(o) and private.is_free(o))
$$;

create function private.gather_notices(p_channel text) returns void
language sql set search_path = '' as $$
  with gathered as (delete from private.notices where channel = p_channel returning *)
  insert into private.outbox (channel, kind, data)
  select p_channel, 'notices', jsonb_build_object(
    'counts', (select jsonb_object_agg(kind, n) from (select kind, count(*) n from gathered group by kind) k),
    'items', jsonb_agg(jsonb_build_object(
      'kind', kind, 'summary', summary, 'detail', detail, 'path', path, 'at', created_at) order by kind <> 'finding', id))
  from (select * from gathered order by kind <> 'finding', id limit 20) shown
  having count(*) > 0
$$;
comment on function private.gather_notices is 'All are counted, and the first are listed, urgent findings before the rest.';

create function public.prepare_outbox(p_channel text, p_is_set_up boolean, p_obstacle text default null) returns void
language plpgsql security definer set search_path = '' as $$
declare
  c private.channels;
begin
  -- Two runs gather one after the other. A form's insert takes a weaker lock, and does not wait.
  select * into c from private.channels where name = p_channel for no key update;
  if not p_is_set_up then
    -- So that setting it up later brings no backlog.
    delete from private.notices where channel = p_channel;
  elsif private.notices_are_due(c) then
    perform private.gather_notices(p_channel);
  end if;
  update private.outbox o set error = left(p_obstacle, 300), due_at = now() + interval '1 hour'
  where p_obstacle is not null and channel = p_channel and sent_at is null and due_at <= now()
    and private.is_waiting(o) and private.is_free(o);
end
$$;
comment on function public.prepare_outbox is 'p_obstacle says why nothing can even be tried, such as offline mode. What waits is then looked at again in an hour.';

create function public.take_outgoing(p_channel text) returns jsonb
language sql security definer set search_path = '' as $$
  -- Held for longer than a hosted function may live.
  update private.outbox set taken_until = now() + interval '7 minutes', attempts = attempts + 1
  where id = (
    select id from private.outbox o
    -- One that was never tried has no failure to wait out.
    where channel = p_channel and sent_at is null and (due_at <= now() or attempts = 0)
      and private.is_waiting(o) and private.is_free(o)
    order by attempts, created_at limit 1 for update skip locked)
  returning jsonb_build_object('id', id, 'recipient', recipient, 'kind', kind, 'data', data)
$$;

create function public.finish_outgoing(p_id uuid, p_error text default null, p_is_final boolean default false) returns void
language sql security definer set search_path = '' as $$
  update private.outbox set
    taken_until = null, error = left(p_error, 300), due_at = now() + private.back_off(attempts),
    sent_at = case when p_error is null then now() end,
    refused_at = case when p_error is not null and p_is_final then now() end,
    data = case when p_error is null then '{}' else data end
  where id = p_id and sent_at is null
$$;

create function public.save_channel(
  p_name text, p_pace text, p_digest_hour integer, p_muted_kinds text[], p_recipient text default null,
  p_destination jsonb default null, p_sealed_secret text default null) returns void
language plpgsql security definer set search_path = '' as $$
declare
  v_is_silent boolean := p_pace = 'off' or (p_name = 'webhook' and p_destination is null);
begin
  update private.channels
  set (pace, digest_hour, muted_kinds, recipient, destination, sealed_secret)
    = (p_pace, p_digest_hour, p_muted_kinds, p_recipient, p_destination, p_sealed_secret)
  where name = p_name;
  perform private.require(found, 'There is no such channel.');

  delete from private.notices where channel = p_name and (v_is_silent or kind = any (p_muted_kinds));
  delete from private.outbox o where v_is_silent and channel = p_name and kind = 'notices' and private.is_free(o);
  -- What went wrong may just have been mended.
  update private.outbox set due_at = now() where channel = p_name and sent_at is null;
  -- The log says that they changed, and never what they are.
  perform private.audit('changed', 'setting', 1, private.audit_items(array['notifications by ' || p_name]));
end
$$;

grant execute on function public.prepare_outbox, public.take_outgoing, public.finish_outgoing, public.save_channel
  to service_role;

create function public.admin_list_outbox(p_page integer default 1) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  c_page_size constant integer := 10;
  v_total integer;
  v_page integer;
begin
  perform private.require_admin();
  perform private.require(p_page >= 1, 'Pages start at 1.');
  select count(*) into v_total from private.outbox;
  v_page := private.nearest_page(v_total, p_page, c_page_size);
  return private.paging(v_total, v_page, c_page_size) || jsonb_build_object(
    'entries', (
      select coalesce(jsonb_agg(e order by sent_at is not null, created_at desc, id), '[]') from (
        -- Never `data`, which may hold a maker's private link.
        select id, channel, recipient, kind, created_at, due_at, sent_at, attempts, error, case
          when sent_at is not null then 'sent'
          when not private.is_free(o) then 'sending'
          when private.is_waiting(o) then 'waiting'
          else 'failed' end as state
        from private.outbox o order by sent_at is not null, created_at desc, id
        offset (v_page - 1) * c_page_size limit c_page_size) e),
    'ungathered', (
      select coalesce(jsonb_object_agg(channel, n), '{}') from (select channel, count(*) n from private.notices group by channel) c))
    || (
      select jsonb_build_object(
        'retrying', count(*) filter (where private.is_waiting(o) and attempts > 0 and error is not null),
        'failed', count(*) filter (where not private.is_waiting(o)))
      from private.outbox o where sent_at is null);
end
$$;

create function public.admin_retry_outgoing(p_id uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_admin();
  update private.outbox o set refused_at = null, due_at = now(), expires_at = greatest(expires_at, now() + interval '1 day')
  where id = p_id and private.is_free(o);
end
$$;

create function public.admin_discard_outgoing(p_id uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_admin();
  delete from private.outbox o where id = p_id and private.is_free(o);
  perform private.require(found or not exists (select from private.outbox where id = p_id), 'It is on its way already.', 'PT409');
end
$$;

grant execute on function public.admin_list_outbox, public.admin_retry_outgoing, public.admin_discard_outgoing
  to authenticated, service_role;

create or replace function public.finish_job(p_run_id uuid, p_done integer, p_error text default null, p_off_because text default null)
returns void
language sql security definer set search_path = '' as $$
  update private.jobs set
    run_id = null, running_until = null, finished_at = now(), done = p_done, error = left(p_error, 300),
    off_because = p_off_because, failures = case when p_error is null then 0 else failures + 1 end,
    not_before = now() + case
      when p_error is not null then private.back_off(failures + 1)
      when p_off_because is not null then interval '1 hour'
      -- Someone is waiting for a notification.
      when name = 'notifications' or private.has_work(name) then interval '0'
      -- Work that trickles in is gathered, rather than each piece costing a call.
      else interval '10 minutes' end
  where run_id = p_run_id
$$;
