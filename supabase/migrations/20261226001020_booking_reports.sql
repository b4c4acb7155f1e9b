-- Making and ending bookings, and their reports: the owner's, and each buyer's own.

create function private.describe_booking(b public.sponsor_bookings) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return jsonb_build_object(
    'booking_id', b.id, 'name', b.tool_name, 'status', private.booking_status(b),
    'first_day', b.first_day, 'ends_on', b.ends_on, 'stopped_on', b.stopped_on, 'price', b.price, 'currency', b.currency,
    'listed', exists (select from public.tools where id = b.tool_id and listed));
end
$$;
comment on function private.describe_booking is 'What the buyer may see of it too.';

create function private.guarded_booking(p_tool_id integer) returns jsonb
language sql stable set search_path = '' as $$
  select private.describe_booking(private.next_booking(p_tool_id))
  from public.sponsor_bookings b where tool_id = p_tool_id and private.booking_status(b) <> 'ended'
  having count(*) > 1 or bool_or(buyer_id is not null or price is not null)
$$;
comment on function private.guarded_booking is 'What the Sponsored switch would end, if it should ask first: the booking was sold, or another follows and keeps the switch on.';

create function private.lock_booking(p_id integer) returns public.sponsor_bookings
language plpgsql set search_path = '' as $$
declare
  b public.sponsor_bookings;
begin
  -- The tool comes first, as when its columns are written.
  perform from public.tools where id = (select tool_id from public.sponsor_bookings where id = p_id) for no key update;
  select * into b from public.sponsor_bookings where id = p_id for no key update;
  perform private.require(found, 'This booking does not exist.', 'PT404');
  return b;
end
$$;

create function private.buyer_named(p_name text) returns integer
language plpgsql strict set search_path = '' as $$
declare
  v_id integer;
begin
  insert into public.sponsor_buyers (name) values (p_name)
  on conflict (lower(name)) do update set name = excluded.name returning id into v_id;
  return v_id;
end
$$;

create function public.admin_save_booking(
  p_starts_on date, p_ends_on date default null, p_tool_id integer default null, p_id integer default null,
  p_buyer text default null, p_price numeric default null, p_currency text default null
) returns integer
language plpgsql security definer set search_path = '' as $$
declare
  v_buyer text := nullif(btrim(regexp_replace(p_buyer, '\s+', ' ', 'g')), '');
  v_currency text := case when p_price is not null then p_currency end;
  v_buyer_id integer;
  former public.sponsor_bookings;
  b public.sponsor_bookings;
begin
  perform private.require_admin();
  perform private.require(num_nonnulls(p_tool_id, p_id) = 1, 'Give a tool to book, or a booking to change.');
  perform private.require(p_starts_on between '2000-01-01' and '9999-12-31' and coalesce(p_ends_on <= '9999-12-31', true),
    'Give days between the years 2000 and 9999.');
  perform private.require((p_ends_on < p_starts_on) is not true, 'The last day cannot be before the first.');
  perform private.require(coalesce(char_length(v_buyer), 0) <= 120, 'A buyer''s name can have at most 120 characters.');
  perform private.require(p_price is null or (p_price between 0 and 99999999 and p_price = round(p_price, 2)),
    'A price is from 0 to 99,999,999, with at most two decimals.');
  perform private.require(p_price is null or v_currency ~ '^[A-Z]{3}$', 'A price needs a currency, such as USD.');

  if p_id is null then
    perform from public.tools where id = p_tool_id for no key update;
    perform private.require_tool(p_tool_id);
    perform private.require((p_ends_on < private.today()) is not true, 'These days are over. Book days from today on.');
    v_buyer_id := private.buyer_named(v_buyer);
    -- The very same booking is a request that was sent again.
    select * into b from public.sponsor_bookings where tool_id = p_tool_id and stopped_on is null
      and (starts_on, ends_on, buyer_id, price, currency) is not distinct from (p_starts_on, p_ends_on, v_buyer_id, p_price, v_currency);
    if found then
      return b.id;
    end if;
    insert into public.sponsor_bookings (tool_id, starts_on, ends_on, buyer_id, price, currency)
    values (p_tool_id, p_starts_on, p_ends_on, v_buyer_id, p_price, v_currency) returning * into b;
  else
    former := private.lock_booking(p_id);
    perform private.require(not private.has_figures_outside(p_id, p_starts_on, p_ends_on),
      'This booking has figures outside those days. To sell other days, add a booking.', 'PT409');
    update public.sponsor_bookings
    set (starts_on, ends_on, buyer_id, price, currency) = (p_starts_on, p_ends_on, private.buyer_named(v_buyer), p_price, v_currency)
    where id = p_id returning * into b;
    delete from public.sponsor_buyers
    where id = former.buyer_id and not exists (select from public.sponsor_bookings where buyer_id = former.buyer_id);
  end if;
  perform private.audit(case when p_id is null then 'added' else 'changed' end, 'booking', 1, private.audit_items(array[b.tool_name]));
  return b.id;
end
$$;
comment on function public.admin_save_booking is 'Bookings that name the same buyer, in any letter case, share one report.';

create function public.admin_end_booking(p_id integer) returns void
language plpgsql security definer set search_path = '' as $$
declare
  b public.sponsor_bookings;
begin
  perform private.require_admin();
  b := private.lock_booking(p_id);
  if private.booking_status(b) <> 'ended' then
    update public.sponsor_bookings set stopped_on = private.today() where id = p_id;
    perform private.audit('ended', 'booking', 1, private.audit_items(array[b.tool_name]));
  end if;
end
$$;

create function public.admin_list_open_bookings() returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_admin();
  select coalesce(jsonb_agg(private.describe_booking(b) || jsonb_build_object(
    'tool_id', t.id, 'import_id', i.import_id,
    'sole_category_id', case when t.other_category_ids = '{}' then t.category_id end) order by b.first_day, b.id), '[]')
  from public.sponsor_bookings b
  join public.tools t on t.id = b.tool_id
  left join private.imported_tools i on i.tool_id = t.id
  where private.booking_status(b) <> 'ended';
$$;
comment on function public.admin_list_open_bookings is 'Running and future bookings, each with the import and the category that would take its tool to the trash.';

create function public.admin_list_buyers() returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_admin();
  select coalesce(jsonb_agg(to_jsonb(buyer) order by lower(name)), '[]') from public.sponsor_buyers buyer;
$$;

create function public.admin_replace_buyer_link(p_id integer) returns void
language plpgsql security definer set search_path = '' as $$
declare
  v_name text;
begin
  perform private.require_admin();
  update public.sponsor_buyers set token = default where id = p_id returning name into v_name;
  perform private.require(found, 'This buyer does not exist.', 'PT404');
  perform private.audit('replaced', 'report link', 1, private.audit_items(array[v_name]));
end
$$;

create or replace function public.admin_sponsor_report(p_from date, p_to date, p_limit integer default 10, p_offset integer default 0)
returns jsonb language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin();
  perform private.require(p_from <= p_to, 'The period cannot end before it starts.');
  perform private.require(p_limit between 1 and 1000 and p_offset >= 0, 'Ask for 1 to 1,000 rows.');
  return (
    with figures as (
      select booking_id, sum(impressions) as impressions, sum(clicks) as clicks
      from public.booking_daily_stats where day between p_from and p_to group by booking_id),
    bookings as (
      select b as booking, f.impressions, f.clicks, is_shown or status <> 'ended' as sponsored, status
      from public.sponsor_bookings b
      left join figures f on f.booking_id = b.id
      left join public.tools t on t.id = b.tool_id,
      private.booking_status(b) status,
      coalesce(t.sponsored and b.stopped_on is null and b.ends_on = t.sponsor_ends_on, false) is_shown
      where status <> 'ended' or is_shown or f.booking_id is not null
        or (least(b.first_day, b.stopped_on) <= p_to and least(b.ends_on, b.stopped_on) >= p_from))
    select private.paging(count(*), p_offset::bigint / p_limit + 1, p_limit) || jsonb_build_object(
      'impressions', coalesce(sum(impressions), 0), 'clicks', coalesce(sum(clicks), 0),
      'sponsors', to_jsonb(array(
        select private.describe_booking(booking) || jsonb_build_object(
          'id', (booking).last_tool_id, 'url', (booking).tool_url, 'is_deleted', (booking).tool_id is null,
          'sponsored', sponsored, 'starts_on', (booking).starts_on,
          'buyer', (select jsonb_build_object('id', id, 'name', name) from public.sponsor_buyers where id = (booking).buyer_id),
          'impressions', coalesce(impressions, 0), 'clicks', coalesce(clicks, 0))
        from bookings
        order by array_position('{running,scheduled,ended}', status), lower((booking).tool_name), (booking).first_day, (booking).id
        limit p_limit offset p_offset)))
    from bookings);
end
$$;
comment on function public.admin_sponsor_report is 'A row for each booking that is open, or had days in the period. `id` is its tool''s.';

create function public.get_sponsor_report(p_token text) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  v_token uuid := case when p_token ~* '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' then p_token::uuid end;
  buyer public.sponsor_buyers;
begin
  select * into buyer from public.sponsor_buyers where token = v_token;
  perform private.require(found, 'This link is incomplete, or has been replaced.', 'PT404');
  return jsonb_build_object('buyer', buyer.name, 'today', private.today(), 'bookings', to_jsonb(array(
    select private.describe_booking(b) || jsonb_build_object('days', to_jsonb(array(
      select to_jsonb(s) - 'booking_id' from public.booking_daily_stats s where booking_id = b.id order by day)))
    from public.sponsor_bookings b where buyer_id = buyer.id
    order by array_position('{running,scheduled,ended}', private.booking_status(b)), first_day desc, id)));
end
$$;

grant execute on function public.admin_save_booking, public.admin_end_booking, public.admin_list_open_bookings,
  public.admin_list_buyers, public.admin_replace_buyer_link to authenticated, service_role;
grant execute on function public.get_sponsor_report to anon, authenticated, service_role;
