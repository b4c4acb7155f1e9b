-- The first release kept a sponsorship in three columns of its tool, and its figures by tool. Both still work: the
-- columns show the tool's next booking, and what is written to them, or to the figures, is booked.

create function private.show_next_booking(p_tool_id integer) returns void
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  b public.sponsor_bookings := private.next_booking(p_tool_id);
  t public.tools := (select tool from public.tools tool where id = p_tool_id);
begin
  if b.id is not null then
    if (t.sponsored, t.sponsor_starts_on, t.sponsor_ends_on) is distinct from (true, b.starts_on, b.ends_on) then
      update public.tools set sponsored = true, sponsor_starts_on = b.starts_on, sponsor_ends_on = b.ends_on where id = t.id;
    end if;
  -- One that has run its course stays in the columns, as it always did.
  elsif t.sponsored and not exists (
    select from public.sponsor_bookings
    where tool_id = t.id and stopped_on is null and (starts_on, ends_on) is not distinct from (t.sponsor_starts_on, t.sponsor_ends_on))
  then
    update public.tools set sponsored = false, sponsor_starts_on = null, sponsor_ends_on = null where id = t.id;
  end if;
end
$$;

create function private.follow_booking() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if not private.is_moving_rows() then
    perform private.show_next_booking(id) from (select old.tool_id union select new.tool_id) tools (id) where id is not null;
  end if;
  return null;
end
$$;
-- The depth keeps this trigger and those of the tools from answering each other.
create trigger follow_booking after insert or update or delete on public.sponsor_bookings
for each row when (pg_trigger_depth() = 0) execute function private.follow_booking();

create function private.outdated_sponsors() returns integer[]
language plpgsql stable set search_path = '' as $$
begin
  return array(
    select id from public.tools
    where sponsored and case when sponsor_ends_on < private.today() then (private.next_booking(id)).id is not null end);
end
$$;
comment on function private.outdated_sponsors is 'Tools whose columns show a booking that is over, although another follows. No list depends on them.';

create function private.show_next_bookings() returns integer
language plpgsql set search_path = '' as $$
declare
  v_ids integer[] := array(
    select id from public.tools where id = any (private.outdated_sponsors()) for no key update skip locked);
begin
  perform private.show_next_booking(unnest(v_ids));
  return cardinality(v_ids);
end
$$;

create function private.book_days(p_tool_id integer, p_starts_on date, p_ends_on date, p_replaced integer) returns void
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  -- Switched off and on again, or extended after its end, it is still the same booking.
  v_id integer := coalesce(p_replaced, (
    select max(id) from public.sponsor_bookings
    where tool_id = p_tool_id and starts_on is not distinct from p_starts_on and case
      when ends_on is not distinct from p_ends_on then ends_on is not null or stopped_on = private.today()
      else stopped_on is null and starts_on is not null end));
begin
  -- The first release never refused days, so what it booked for later gives way. What was sold does not.
  update public.sponsor_bookings set stopped_on = private.today()
  where tool_id = p_tool_id and id <> v_id and stopped_on is null and buyer_id is null and price is null
    and greatest(first_day, p_starts_on, private.today()) <= least(ends_on, p_ends_on, 'infinity');
  if v_id is not null and not private.has_figures_outside(v_id, p_starts_on, p_ends_on) then
    update public.sponsor_bookings set starts_on = p_starts_on, ends_on = p_ends_on, stopped_on = null where id = v_id;
    return;
  end if;
  update public.sponsor_bookings set stopped_on = private.today() where id = p_replaced;
  insert into public.sponsor_bookings (tool_id, starts_on, ends_on)
  select p_tool_id, p_starts_on, p_ends_on where v_id is null or (p_ends_on < private.today()) is not true;
end
$$;
comment on function private.book_days is 'Moves the replaced booking to these days. If its figures would fall outside them, it ends and a new one is made.';

create function private.book_columns() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  v_id integer := (private.next_booking(new.id)).id;
begin
  if private.is_moving_rows() then
    return null;
  elsif new.sponsored then
    perform private.book_days(new.id, new.sponsor_starts_on, new.sponsor_ends_on, v_id);
  else
    update public.sponsor_bookings set stopped_on = private.today() where id = v_id;
  end if;
  perform private.show_next_booking(new.id) where (private.next_booking(new.id)).id is not null;
  return null;
end
$$;
create trigger book_added after insert on public.tools
for each row when (new.sponsored and pg_trigger_depth() = 0) execute function private.book_columns();
create trigger book_changed after update of sponsored, sponsor_starts_on, sponsor_ends_on on public.tools
for each row when (pg_trigger_depth() = 0
  and (old.sponsored, old.sponsor_starts_on, old.sponsor_ends_on) is distinct from (new.sponsored, new.sponsor_starts_on, new.sponsor_ends_on))
execute function private.book_columns();

create function private.adopt_sponsorship(p_tool_id integer) returns void
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
begin
  insert into public.sponsor_bookings (tool_id, starts_on, ends_on)
  select id, sponsor_starts_on, sponsor_ends_on from public.tools
  where id = p_tool_id and sponsored and not exists (select from public.sponsor_bookings where tool_id = p_tool_id);
end
$$;
comment on function private.adopt_sponsorship is 'Books what the columns say of a tool that is older than bookings.';

create function private.settle_sponsorships(p_tool_ids integer[] default null) returns void
language plpgsql set search_path = '' as $$
declare
  v_id integer;
begin
  for v_id in
    select id from (select id from public.tools where sponsored union select tool_id from public.sponsor_bookings) booked
    where id = any (p_tool_ids) or (p_tool_ids is null and id is not null) order by id
  loop
    perform private.adopt_sponsorship(v_id);
    perform private.show_next_booking(v_id);
  end loop;
end
$$;
comment on function private.settle_sponsorships is 'Makes columns and bookings agree, for tools that came from the trash or a backup.';

create function private.booking_on(p_tool_id integer, p_day date) returns integer
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  c_longest_gap constant integer := 7;
  b public.sponsor_bookings;
begin
  select * into b from public.sponsor_bookings
  where tool_id = p_tool_id and p_day between coalesce(starts_on, '-infinity') and least(ends_on, stopped_on, 'infinity')
  order by first_day > p_day, stopped_on is not null, id desc limit 1;
  if found then
    update public.sponsor_bookings set first_day = p_day where id = b.id and first_day > p_day;
    return b.id;
  end if;

  -- The first release forgot a sponsorship's dates, so a run of days with figures stands for one.
  update public.sponsor_bookings
  set starts_on = least(starts_on, p_day), ends_on = greatest(ends_on, p_day), stopped_on = greatest(ends_on, p_day)
  where id = (
    select max(id) from public.sponsor_bookings
    where tool_id = p_tool_id and stopped_on = ends_on and buyer_id is null
      and p_day between starts_on - c_longest_gap and ends_on + c_longest_gap)
  returning * into b;
  if not found then
    insert into public.sponsor_bookings (tool_id, starts_on, ends_on, stopped_on)
    values (p_tool_id, p_day, p_day, p_day) returning * into b;
  end if;
  return b.id;
end
$$;
comment on function private.booking_on is 'The booking that a tool''s figures of that day belong to.';

alter table public.sponsor_daily_stats add column is_booked boolean not null default false;
comment on column public.sponsor_daily_stats.is_booked is
  'Whether a booking has these figures too. Rows of an older backup or trash have not, and are booked as they come back.';

create function private.book_figures(p_tool_id integer, p_day date, p_impressions integer, p_clicks integer) returns void
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
begin
  perform private.adopt_sponsorship(p_tool_id);
  insert into public.booking_daily_stats as s
  values (private.booking_on(p_tool_id, p_day), p_day, greatest(p_impressions, 0), greatest(p_clicks, 0))
  on conflict (booking_id, day) do update
  set impressions = greatest(s.impressions + p_impressions, 0), clicks = greatest(s.clicks + p_clicks, 0);
end
$$;

do $$
declare
  s public.sponsor_daily_stats;
begin
  perform private.settle_sponsorships();
  for s in select * from public.sponsor_daily_stats order by day, tool_id loop
    perform private.book_figures(s.tool_id, s.day, s.impressions, s.clicks);
  end loop;
  update public.sponsor_daily_stats set is_booked = true where not is_booked;
end
$$;

create function private.follow_figures() returns trigger
language plpgsql security definer set search_path = '' set enable_seqscan = off set jit = off as $$
begin
  if private.is_moving_rows() and new.is_booked then
    return null;
  end if;
  if (old.tool_id, old.day) = (new.tool_id, new.day) then
    perform private.book_figures(new.tool_id, new.day, new.impressions - old.impressions, new.clicks - old.clicks);
    return null;
  end if;
  if tg_op <> 'INSERT' then
    delete from public.booking_daily_stats
    where day = old.day and booking_id in (select id from public.sponsor_bookings where tool_id = old.tool_id);
  end if;
  if tg_op <> 'DELETE' then
    perform private.book_figures(new.tool_id, new.day, new.impressions, new.clicks);
    update public.sponsor_daily_stats set is_booked = true where day = new.day and tool_id = new.tool_id;
  end if;
  return null;
end
$$;
-- The depth leaves out the rows that go with a deleted tool.
create trigger follow_figures after insert or update or delete on public.sponsor_daily_stats
for each row when (pg_trigger_depth() = 0) execute function private.follow_figures();

create or replace function public.admin_set_sponsorship(p_tool_id integer, p_starts_on date default null, p_ends_on date default null)
returns void language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_admin();
  perform from public.tools where id = p_tool_id for no key update;
  perform private.require_tool(p_tool_id);
  perform private.require((p_ends_on < p_starts_on) is not true, 'The last day cannot be before the first.');
  if p_ends_on < private.today() then
    update public.tools set sponsored = true, sponsor_starts_on = p_starts_on, sponsor_ends_on = p_ends_on where id = p_tool_id;
    return;
  end if;
  -- What is running goes on until the later days begin.
  update public.sponsor_bookings b set ends_on = p_starts_on - 1
  where tool_id = p_tool_id and private.booking_status(b) = 'running'
    and p_starts_on > private.today() and p_starts_on <= coalesce(ends_on, 'infinity');
  perform private.book_days(p_tool_id, p_starts_on, p_ends_on, (private.clashing_booking(
    jsonb_populate_record(null::public.sponsor_bookings, jsonb_build_object('first_day', p_starts_on, 'ends_on', p_ends_on)), p_tool_id)).id);
end
$$;
comment on function public.admin_set_sponsorship is 'Changes the booking that has some of these days, or adds one.';

create or replace function public.admin_update_tools(
  p_ids integer[], p_category_id integer default null, p_featured boolean default null, p_sponsored boolean default null
) returns integer
language plpgsql security definer set search_path = '' as $$
declare
  c_usual_days constant integer := 30;
begin
  perform private.require_admin();
  perform private.require_tool_batch(p_ids);
  perform private.require(num_nonnulls(p_category_id, p_featured, p_sponsored) > 0, 'Say what should change.');
  if p_category_id is not null then
    perform private.require_category(p_category_id);
    update public.tools set category_id = p_category_id
    where id = any (p_ids) and category_id is distinct from p_category_id;
  end if;
  -- Switched back on, a lapsed sponsorship runs for as long again. With its past dates it would do nothing.
  update public.tools set sponsored = true, sponsor_starts_on = private.today(),
    sponsor_ends_on = private.today() + coalesce(sponsor_ends_on - sponsor_starts_on, c_usual_days - 1)
  where id = any (p_ids) and p_sponsored and not sponsored and sponsor_ends_on < private.today();
  update public.tools set featured = coalesce(p_featured, featured), sponsored = coalesce(p_sponsored, sponsored)
  where id = any (p_ids) and (featured <> p_featured or sponsored <> p_sponsored);
  return (select count(*) from public.tools where id = any (p_ids));
end
$$;

create or replace function public.admin_finish_restore(p_backup text, p_attempt uuid default null, p_is_abandoned boolean default false)
returns void language plpgsql security definer set search_path = '' as $$
declare
  s record;
  v_highest bigint;
begin
  perform private.require_restoring(p_backup);
  perform private.require(p_attempt is null or p_attempt::text = private.setting('restore_attempt'),
    'This restore has been started again somewhere else. Let that one finish.', 'PT409');
  for s in select * from private.backup_sequences() loop
    execute format('select max(%I) from %s', s.column_name, s.owner) into v_highest;
    perform private.advance_sequence(s.sequence, v_highest);
  end loop;
  perform private.keep_trashed_stats();
  perform private.settle_sponsorships();
  perform private.set_restoring(null);
  perform private.put_setting('restored_at', to_jsonb(now()) #>> '{}');
  perform private.audit(case when p_is_abandoned then 'partly restored' else 'restored' end, 'backup', 1,
    private.audit_items(array['made ' || regexp_replace(p_backup, '^(.{10})T(.{5}).*Z$', '\1 \2 UTC')]));
end
$$;
