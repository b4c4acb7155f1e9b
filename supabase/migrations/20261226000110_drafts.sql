-- A draft is not listed, which keeps it out of lists, counts and search. These close the ways to a tool by its id or address.

drop policy "Anyone reads tools" on public.tools;
create policy "Anyone reads published tools" on public.tools for select to anon using (not is_draft);
create policy "Signed in, only the admin reads drafts too" on public.tools
  for select to authenticated using (not is_draft or (select private.is_admin()));

alter policy "Anyone reads reviews" on public.tool_reviews
  using (is_counted and exists (select from public.tools t where t.id = tool_id));

create or replace function private.require_tool(p_tool_id integer) returns void
language plpgsql stable set search_path = '' as $$
declare
  v_is_draft boolean := (select is_draft from public.tools where id = p_tool_id);
begin
  if v_is_draft is not false then
    perform private.require(v_is_draft and private.is_admin(), 'This tool does not exist.', 'PT404');
  end if;
end
$$;
comment on function private.require_tool is 'A draft exists only for the admin.';

create or replace function public.compare_tools(p_ids integer[]) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_short_list(p_ids, 4, 'ids');
  return (
    select coalesce(jsonb_agg(private.tool_detail(t, c) order by array_position(p_ids, t.id)), '[]')
    from public.tools t
    left join public.categories c on c.id = t.category_id
    where t.id = any (p_ids) and not t.is_draft);
end
$$;

create or replace function public.find_listed_tool(p_url text) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require(char_length(p_url) <= 2048, 'The address can have at most 2048 characters.');
  return (
    select jsonb_build_object('id', id, 'name', name, 'listed', listed, 'discontinued', discontinued_at is not null)
    from public.tools where private.url_key(url) = private.url_key(p_url) and not is_draft order by listed desc, id limit 1);
end
$$;

create or replace function public.match_tool_urls(p_urls text[]) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require(private.is_short_list(coalesce(p_urls, '{null}'), 1000, 2048),
    'Give a list of at most 1000 addresses, each of at most 2048 characters.');
  return (
    with given as materialized (
      select private.url_key(url) as key, place from unnest(p_urls) with ordinality u (url, place))
    select coalesce(jsonb_agg((
      select id from public.tools where private.url_key(url) = key and not is_draft order by listed desc, id limit 1
    ) order by place), '[]')
    from given);
end
$$;

create or replace function public.sync_bookmarks(p_add integer[] default '{}', p_remove integer[] default '{}', p_held integer[] default '{}') returns jsonb
language plpgsql security definer set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  c_most constant integer := 1000;
  v_user uuid := auth.uid();
  v_new integer[];
  v_room integer;
begin
  -- A token stays valid for up to an hour after its session has been ended from another device.
  perform private.require(
    exists (select from auth.sessions where id = private.current_session_id() and user_id = v_user),
    'Sign in to sync My Tools.', 'PT401');
  perform private.require_short_list(ids, c_most, 'ids') from (values (p_add), (p_remove), (p_held)) lists (ids);
  if not private.within_limit('sync_bookmarks') then
    return private.refusal('rate_limited');
  end if;

  -- Two devices at once must not each find room for the last place.
  perform pg_advisory_xact_lock(hashtextextended('sync_bookmarks' || v_user, 0));
  delete from public.user_bookmarks where user_id = v_user and tool_id = any (p_remove);

  v_room := greatest(c_most - (select count(*) from public.user_bookmarks where user_id = v_user), 0);
  v_new := array(
    select t.id from public.tools t
    where t.id = any (p_add) and not t.is_draft
      and not exists (select from public.user_bookmarks b where b.user_id = v_user and b.tool_id = t.id)
    order by array_position(p_add, t.id));
  insert into public.user_bookmarks (user_id, tool_id) select v_user, unnest(v_new[1 : v_room]);

  return jsonb_build_object(
    'ok', true,
    'ids', array(
      select tool_id from public.user_bookmarks b join public.tools t on t.id = b.tool_id
      where user_id = v_user and not t.is_draft order by place),
    'gone', array(select held from unnest(p_held) held where not exists (select from public.tools where id = held and not is_draft)),
    'left_out', greatest(cardinality(v_new) - v_room, 0));
end
$$;

create or replace function public.get_tool_scan(p_tool_id integer) returns jsonb
language plpgsql stable security definer set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  t public.tools;
  s public.url_safety_scans;
begin
  perform private.require_tool(p_tool_id);
  select * into t from public.tools where id = p_tool_id;
  s := private.leading_scan(t);
  return jsonb_build_object(
    'url', t.url,
    'isDraft', t.is_draft,
    'safety', private.tool_safety(t),
    'warning', private.link_warning(t.id),
    'scan', case when not s.is_safe or s.expires_at > now() then jsonb_build_object(
      'reason', s.scan_reason, 'details', s.scan_details,
      'isOverride', s.scan_type = 'ADMIN_OVERRIDE', 'isFresh', s.expires_at > now()) end);
end
$$;

create or replace function public.get_safety_figures() returns jsonb
language sql stable security definer set search_path = '' as $$
  with drafts as (select id from public.tools where is_draft)
  select jsonb_build_object(
    'total', count(*),
    'verified', count(*) filter (where verdict = 'verified'),
    'unchecked', count(*) filter (where verdict = 'unchecked'),
    'unsafe', count(*) filter (where verdict = 'unsafe'),
    'overridden', count(*) filter (where is_overridden),
    'scanned_this_week', (
      select count(distinct tool_id) from public.url_safety_scans
      where scan_type <> 'ADMIN_OVERRIDE' and scanned_at > now() - interval '7 days' and tool_id not in (table drafts)))
  from private.verdicts where discontinued_at is null and id not in (table drafts)
$$;

create function private.note_publishing() returns trigger
language plpgsql set search_path = '' as $$
begin
  new.publish_on := null;
  -- What no visitor has seen is new today, in Newest, Trending and the feed.
  if old.views = 0 then
    new.created_at := now();
    new.updated_at := now();
  end if;
  return new;
end
$$;

create trigger note_publishing before update of is_draft on public.tools
for each row when (old.is_draft and not new.is_draft) execute function private.note_publishing();

create function private.publish_due_drafts(p_most integer) returns integer
language plpgsql set search_path = '' as $$
declare
  v_ids integer[] := array(
    select id from public.tools where is_draft and publish_on <= private.today() limit p_most for no key update skip locked);
begin
  if v_ids <> '{}' then
    update public.tools set is_draft = false where id = any (v_ids);
  end if;
  return cardinality(v_ids);
end
$$;

create or replace function private.do_chores(p_most integer default 100) returns integer
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  -- A verdict or a tool is far more work than a row.
  v_done integer := private.expire_verdicts(p_most / 10) + private.purge_trash(p_most / 10)
    + private.publish_due_drafts(p_most / 10) + private.show_next_bookings();
  v_deleted integer;
  r record;
begin
  -- Planned at each call: a plan kept from when a table was empty would read all of it for each row.
  for r in select * from private.retention() loop
    execute format(
      'delete from %1$s where ctid = any (array(select ctid from %1$s where %2$s limit $1 for update skip locked))',
      r.relation, r.is_old) using p_most;
    get diagnostics v_deleted = row_count;
    v_done := v_done + v_deleted;
  end loop;
  return v_done;
end
$$;

create or replace function private.has_work(p_job text) returns boolean
language plpgsql stable set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_has boolean;
  r record;
begin
  case p_job
    when 'links' then
      return private.due_links(1) <> '{}' or exists (select from public.affiliate_links where due_at <= now());
    when 'sites' then
      return exists (select from private.site_readings where due_at <= now());
    when 'notifications' then
      return private.has_outgoing();
    when 'housekeeping' then
      for r in select * from private.retention() loop
        execute format('select exists (select from %s where %s)', r.relation, r.is_old) into v_has;
        exit when v_has;
      end loop;
      return v_has
        or exists (select from public.tools where is_draft and publish_on <= private.today())
        or private.outdated_sponsors() <> '{}'
        or exists (select from private.trash where deleted_at < private.trash_cutoff())
        or exists (select from private.pictures where check_at <= now())
        or exists (
          select from public.tools
          where safety_verdict <> 'unsafe' and safety_overridden in (true, false) and safety_expires_at <= now());
  end case;
end
$$;

create function public.admin_publish_tools(p_ids integer[], p_publish boolean default true, p_on date default null, p_if_described boolean default false)
returns integer[]
language plpgsql security definer set search_path = '' as $$
declare
  v_ids integer[];
begin
  perform private.require_admin();
  perform private.require_tool_batch(p_ids);
  perform private.require(p_publish is not null and (p_publish or p_on is null), 'Only publishing can be scheduled.');
  perform private.require(p_on is null or p_on between private.today() + 1 and date '9999-12-31', 'Choose a day after today, in UTC.');
  with changed as (
    update public.tools set is_draft = not p_publish or p_on is not null, publish_on = p_on
    where id = any (p_ids) and (is_draft or not p_publish) and (description <> '' or p_if_described is not true)
      and (is_draft, publish_on) is distinct from (not p_publish or p_on is not null, p_on)
    returning id)
  select coalesce(array_agg(id order by id), '{}') into v_ids from changed;
  return v_ids;
end
$$;
comment on function public.admin_publish_tools is 'Publishes drafts, now or on the day p_on, or turns tools back into drafts. p_if_described leaves out those with no description. Returns the ids that it changed.';
grant execute on function public.admin_publish_tools to authenticated, service_role;
