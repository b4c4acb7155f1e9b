-- Which pages are opened, and which sites send visitors. Only totals are kept.

create table public.traffic_daily_stats (
  kind text not null check (kind in ('page', 'referrer')),
  day date not null,
  name text not null check (char_length(name) between 1 and 253),
  count integer not null check (count > 0),
  primary key (kind, day, name)
);
comment on column public.traffic_daily_stats.name is 'A page''s path, or a referring site''s host.';
create index on public.traffic_daily_stats (day);
alter table public.traffic_daily_stats enable row level security;
revoke all on public.traffic_daily_stats from anon, authenticated;
grant select, insert, update, delete on public.traffic_daily_stats to service_role;

alter table public.sessions add column pages_opened integer not null default 1;

create function private.page_title(p_path text) returns text
language plpgsql stable set search_path = '' set enable_seqscan = off as $$
declare
  v_tool text[] := regexp_match(p_path, '^/tool/([1-9][0-9]{0,8})(/alternatives)?$');
begin
  return case
    when v_tool is not null then (
      select case when v_tool[2] is null then '' else 'Alternatives to ' end || name
      from public.tools where id = v_tool[1]::integer and listed)
    when p_path like '/category/%' then (select name from public.categories where slug = substr(p_path, 11))
    when p_path like '/best/%' then (
      select title from public.collections where slug = substr(p_path, 7) and is_published and deleted_at is null)
    else '{"/": "Home", "/search": "Search", "/tag": "Tag pages", "/compare": "Comparisons", "/shared-tools": "Shared lists",
      "/about": "About", "/submit-tool": "Submit a Tool", "/contact": "Contact", "/privacy-policy": "Privacy Policy",
      "/terms": "Terms of Use", "/safety": "Safety", "/advertise": "Advertise"}'::jsonb ->> p_path
  end;
end
$$;
comment on function private.page_title is 'Null for what is no public page, so that made-up paths cannot fill the table. A test holds the list to the app''s.';

create function private.count_traffic(p_kind text, p_name text) returns void
language sql set search_path = '' set enable_seqscan = off as $$
  insert into public.traffic_daily_stats as s (kind, day, name, count) values (p_kind, private.today(), p_name, 1)
  on conflict (kind, day, name) do update set count = s.count + 1
$$;

drop function public.record_visit;
create function public.record_visit(
  p_session_id uuid, p_path text, p_country_code text, p_address text, p_page text default null, p_referrer text default null)
returns jsonb
language plpgsql security definer set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  -- So that one tab cannot set the ranking.
  c_most_pages constant integer := 100;
  v_hash text := private.browser_hash(p_session_id);
  v_visit public.sessions;
  v_is_opening boolean;
begin
  if not private.within_limit('heartbeat', p_address) then
    return private.refusal('rate_limited');
  end if;
  select * into v_visit from public.sessions where session_hash = v_hash for update;
  if found then
    v_is_opening := v_visit.path <> p_path and v_visit.pages_opened < c_most_pages;
    update public.sessions set path = p_path, last_seen_at = now(), pages_opened = pages_opened + v_is_opening::integer
    where id = v_visit.id;
  else
    if not private.within_limit('visit', p_address) then
      return private.refusal('rate_limited');
    end if;
    insert into public.sessions (session_hash, country_code, path) values (v_hash, p_country_code, p_path)
    on conflict (session_hash) do nothing;
    v_is_opening := found;
    perform private.count_traffic('referrer', p_referrer) where v_is_opening and p_referrer <> '';
  end if;
  if v_is_opening and private.page_title(p_page) is not null then
    perform private.count_traffic('page', p_page);
  end if;
  return '{"ok": true}';
end
$$;
comment on function public.record_visit is 'For the record-visit function, which works out the country, the page that a path counts for and the referring host. A heartbeat or a reload opens no page.';
grant execute on function public.record_visit to service_role;

create function public.admin_traffic() returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off as $$
declare
  c_days constant integer := 30;
  c_top constant integer := 10;
begin
  perform private.require_admin();
  return jsonb_build_object('days', c_days) || (
    select jsonb_object_agg(k || 's', array(
      select jsonb_build_object('name', name, 'count', total, 'title', case k when 'page' then private.page_title(name) end)
      from (
        select name, sum(count) as total from public.traffic_daily_stats
        where kind = k and day > private.today() - c_days group by name order by total desc, name limit c_top) top
      order by total desc, name))
    from unnest('{page,referrer}'::text[]) k);
end
$$;
grant execute on function public.admin_traffic to authenticated, service_role;
