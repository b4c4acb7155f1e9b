-- A tool's affiliate address. It has a table and a verdict of its own, so nothing that ranks, searches or compares sees it.

create table public.affiliate_links (
  tool_id integer primary key references public.tools on delete cascade,
  url text not null check (url ~ '^https://\S+$' and char_length(url) <= 2048),
  verdict text not null default 'unchecked' check (verdict in ('verified', 'unchecked', 'unsafe')),
  reason text not null default '',
  checked_at timestamptz,
  due_at timestamptz not null default now()
);
create index on public.affiliate_links (due_at);
alter table public.affiliate_links enable row level security;
grant select, insert, update, delete on public.affiliate_links to service_role;

create function private.forget_affiliate_check() returns trigger
language plpgsql set search_path = '' as $$
begin
  new.verdict := 'unchecked';
  new.reason := '';
  new.checked_at := null;
  new.due_at := now();
  return new;
end
$$;
create trigger forget_affiliate_check before update on public.affiliate_links
for each row when (old.url <> new.url) execute function private.forget_affiliate_check();

create function private.affiliate_of(t public.tools) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  -- Checks are weekly, so one may be missed.
  v_url text := (
    select url from public.affiliate_links
    where tool_id = t.id and verdict = 'verified' and checked_at > now() - interval '14 days');
begin
  if v_url is null or not t.listed or private.tool_safety(t) ->> 'verdict' <> 'verified' then
    return '{}';
  end if;
  return jsonb_build_object('affiliate_url', v_url);
end
$$;
comment on function private.affiliate_of is 'What a card gains: nothing, unless each of the two addresses is verified by its own check.';

create function public.store_affiliate_check(p_tool_id integer, p_url text, p_check jsonb) returns void
language sql security definer set search_path = '' as $$
  -- A check that could not run is tried again soon. It neither lifts a warning nor ends a pass, which lapses by itself.
  update public.affiliate_links set due_at = now() + case when p_check ? 'error' then interval '6 hours' else interval '7 days' end
  where tool_id = p_tool_id and url = p_url;
  update public.affiliate_links set verdict = p_check ->> 'verdict', checked_at = now(),
    reason = coalesce(p_check ->> 'error', p_check ->> 'reason')
  where tool_id = p_tool_id and url = p_url
    and (not p_check ? 'error' or verdict = 'unchecked' or p_check ->> 'verdict' in (verdict, 'unsafe'));
$$;

create function public.store_affiliate_link(p_tool_id integer, p_url text, p_check jsonb) returns boolean
language plpgsql security definer set search_path = '' as $$
declare
  t public.tools;
begin
  select * into t from public.tools where id = p_tool_id for key share;
  perform private.require(found, 'This tool does not exist.', 'PT404');
  insert into public.affiliate_links (tool_id, url) values (p_tool_id, p_url) on conflict (tool_id) do update set url = excluded.url;
  perform public.store_affiliate_check(p_tool_id, p_url, p_check);
  perform private.audit('changed', 'affiliate link', 1, private.audit_items(array[t.name]));
  return private.affiliate_of(t) <> '{}';
end
$$;
comment on function public.store_affiliate_link is 'Says whether visitors are now sent through it.';

create function public.take_due_affiliate_links(p_limit integer) returns jsonb
language sql security definer set search_path = '' as $$
  with taken as (
    update public.affiliate_links set due_at = now() + interval '1 hour' * (1 + random())
    where tool_id = any (array(
      select tool_id from public.affiliate_links where due_at <= now() order by due_at limit greatest(p_limit, 0) for update skip locked))
    returning tool_id, url)
  select coalesce(jsonb_agg(to_jsonb(taken)), '[]') from taken
$$;
comment on function public.take_due_affiliate_links is 'Those that are then not checked fall due again in an hour or two.';

create function public.admin_list_affiliate_links(p_page integer default 1) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  c_size constant integer := 10;
  v_total integer := (select count(*) from public.affiliate_links);
begin
  perform private.require_admin();
  perform private.require(p_page >= 1, 'Pages start at 1.');
  p_page := private.nearest_page(v_total, p_page, c_size);
  return private.paging(v_total, p_page, c_size) || jsonb_build_object('links', to_jsonb(array(
    select jsonb_build_object('id', t.id, 'name', t.name, 'url', a.url, 'verdict', a.verdict, 'reason', a.reason,
      'checked_at', a.checked_at, 'in_use', private.affiliate_of(t) <> '{}',
      'is_tool_verified', t.listed and private.tool_safety(t) ->> 'verdict' = 'verified')
    from public.affiliate_links a join public.tools t on t.id = a.tool_id
    order by a.verdict <> 'unsafe', lower(t.name), t.id limit c_size offset (p_page - 1) * c_size)));
end
$$;

create function public.admin_remove_affiliate_link(p_tool_id integer) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_admin();
  delete from public.affiliate_links where tool_id = p_tool_id;
  if found then
    perform private.audit('deleted', 'affiliate link', 1, private.audit_items(array(select name from public.tools where id = p_tool_id)));
  end if;
end
$$;

create or replace function private.tool_cards(p_ids integer[], p_labelled integer[] default '{}') returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  v_affiliated integer[] := array(select tool_id from public.affiliate_links where tool_id = any (p_ids));
begin
  return (
    select coalesce(jsonb_agg(case
      when t.id = any (v_affiliated) then private.tool_card(t, c, t.id = any (p_labelled)) || private.affiliate_of(t)
      else private.tool_card(t, c, t.id = any (p_labelled)) end order by array_position(p_ids, t.id)), '[]')
    from public.tools t
    left join public.categories c on c.id = t.category_id
    where t.id = any (p_ids)
      and case when t.safety_overridden and t.safety_expires_at <= now() then not private.is_hidden_again(t) else true end);
end
$$;

grant execute on function public.admin_list_affiliate_links, public.admin_remove_affiliate_link to authenticated, service_role;
grant execute on function public.store_affiliate_check, public.store_affiliate_link, public.take_due_affiliate_links to service_role;
