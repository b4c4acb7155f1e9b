-- Merging a duplicate into the listing that stays.

create table private.tool_merges (
  merged_id integer primary key,
  tool_id integer not null references public.tools on delete cascade,
  moved jsonb not null
);
comment on table private.tool_merges is 'It outlives the trash, so that old links and bookmarks keep leading to the tool.';
comment on column private.tool_merges.moved is 'What was taken over, to give back if the duplicate is restored: its marks, its `categories`, and the `merges` that led to it.';
create index on private.tool_merges (tool_id);
alter table private.tool_merges enable row level security;

create function private.merged_into(p_id integer) returns integer
language plpgsql stable set search_path = '' set enable_seqscan = off as $$
begin
  return coalesce((select tool_id from private.tool_merges where merged_id = p_id), p_id);
end
$$;

create view private.open_duplicates as
select tool_id, original_id from private.likely_duplicates d
where original_id is not null
  and not exists (select from public.tools where id = d.tool_id and discontinued_at is not null)
  and not exists (select from public.attention_dismissals where (tool_id, kind, subject) = (d.tool_id, 'duplicate', d.original_id::text));
comment on view private.open_duplicates is 'Those that Needs attention lists.';

create function private.move_marks(p_from integer, p_to integer, p_only jsonb default null) returns jsonb
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_moved jsonb;
  v_saves integer;
begin
  with reviews as (
    update public.tool_reviews r set tool_id = p_to
    where tool_id = p_from and (p_only is null or id in (select jsonb_array_elements(p_only -> 'reviews')::bigint)) and not exists (
      select from private.review_authors own join private.review_authors other using (browser_hash)
      where own.review_id = r.id and other.tool_id = p_to)
    returning id
  ), authors as (
    update private.review_authors set tool_id = p_to where review_id in (select id from reviews)
  ), saves as (
    update private.bookmarkers b set tool_id = p_to
    where tool_id = p_from and (p_only is null or browser_hash in (select jsonb_array_elements_text(p_only -> 'saves')))
      and not exists (select from private.bookmarkers where tool_id = p_to and browser_hash = b.browser_hash)
    returning browser_hash, is_counted
  ), lists as (
    update public.user_bookmarks b set tool_id = p_to
    where tool_id = p_from and (p_only is null or place in (select jsonb_array_elements(p_only -> 'lists')::bigint))
      and not exists (select from public.user_bookmarks where tool_id = p_to and user_id = b.user_id)
    returning place
  ), bursts as (
    update private.bursts set tool_id = p_to
    where tool_id = p_from and kind <> 'visit' and (p_only is null or id in (select jsonb_array_elements(p_only -> 'bursts')::bigint))
    returning id
  ), bookings as (
    update public.sponsor_bookings b set tool_id = p_to
    where tool_id = p_from and (p_only is null or id in (select jsonb_array_elements(p_only -> 'bookings')::integer))
      and (private.clashing_booking(b, p_to)).id is null
    returning id
  ), affiliate as (
    update public.affiliate_links set tool_id = p_to
    where tool_id = p_from and (p_only is null or p_only -> 'affiliate' ? url)
      and not exists (select from public.affiliate_links where tool_id = p_to)
    returning url
  ), picks as (
    update public.collection_picks p set tool_id = p_to
    where tool_id = p_from and (p_only is null or collection_id in (select jsonb_array_elements(p_only -> 'picks')::integer))
      and not exists (select from public.collection_picks where tool_id = p_to and collection_id = p.collection_id)
    returning collection_id)
  select jsonb_build_object('reviews', array(select id from reviews), 'saves', array(select browser_hash from saves),
      'lists', array(select place from lists), 'bursts', array(select id from bursts), 'picks', array(select collection_id from picks),
      'bookings', array(select id from bookings), 'affiliate', array(select url from affiliate)),
    (select count(*) from saves where is_counted)
  into v_moved, v_saves;
  update public.tools set bookmark_count = greatest(bookmark_count + case id when p_to then v_saves else -v_saves end, 0)
  where id in (p_from, p_to) and v_saves > 0;
  return v_moved;
end
$$;
comment on function private.move_marks is 'Moves ratings, reviews, bookmarks, picks and bookings, except those of a visitor, a collection or days that both tools have, and an affiliate link if the other has none. Returns what it moved.';

create function private.share_categories(t public.tools, kept public.tools) returns integer[]
language plpgsql set search_path = '' as $$
declare
  c_most_others constant integer := 9;
  v_ids integer[] := array(
    select id from unnest(t.category_id || t.other_category_ids) with ordinality as own (id, place)
    where id is not null and id <> all (array_remove(kept.category_id || kept.other_category_ids, null))
    order by place limit c_most_others - cardinality(kept.other_category_ids));
begin
  -- Naming category_id wakes its triggers, for a tool whose first category this is.
  update public.tools set category_id = category_id, other_category_ids = other_category_ids || v_ids where id = kept.id and v_ids <> '{}';
  return v_ids;
end
$$;
comment on function private.share_categories is 'Lists the tool that stays wherever its duplicate was, as far as there is room. Returns the categories that it added.';

create function public.admin_plan_merges(p_ids integer[] default null) returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off as $$
declare
  c_most_by_hand constant integer := 10;
begin
  perform private.require_admin();
  perform private.require(coalesce(array_ndims(p_ids), 1) = 1, 'Give a list of ids.');
  return jsonb_build_object(
    'tools', to_jsonb(array(
      select jsonb_build_object('id', id, 'name', name, 'url', url) from public.tools
      where id = any (p_ids) and cardinality(p_ids) <= c_most_by_hand order by listed desc, id)),
    'pairs', to_jsonb(array(
      -- What visitors can see must not be merged into a draft.
      select case when o.is_draft and not t.is_draft then jsonb_build_object('from', original, 'into', twin)
        else jsonb_build_object('from', twin, 'into', original) end
      from private.open_duplicates d join public.tools t on t.id = d.tool_id join public.tools o on o.id = d.original_id,
        jsonb_build_object('id', t.id, 'name', t.name, 'url', t.url) twin, jsonb_build_object('id', o.id, 'name', o.name, 'url', o.url) original
      where p_ids is null or t.id in (select unnest(p_ids)) order by t.id)));
end
$$;
comment on function public.admin_plan_merges is 'Of these tools, or of all: the likely duplicates, each with the listing to keep. `tools` lists a few, to choose from.';
grant execute on function public.admin_plan_merges to authenticated, service_role;

create function public.admin_merge_tools(p_ids integer[], p_into_ids integer[]) returns integer[]
language plpgsql security definer set search_path = '' as $$
declare
  v_ids integer[] := '{}';
  v_pair record;
  v_earlier integer[];
  t public.tools;
  kept public.tools;
begin
  perform private.require_admin();
  perform private.require(cardinality(p_ids) between 1 and 50 and array_dims(p_ids) = array_dims(p_into_ids) and array_ndims(p_ids) = 1,
    'Give 1 to 50 tools, and for each the tool to keep.');
  perform from public.tools where id = any (p_ids || array(select private.merged_into(unnest(p_into_ids)))) order by id for update;

  for v_pair in select * from unnest(p_ids, p_into_ids) as pair (id, into_id) loop
    select * into t from public.tools where id = v_pair.id and id <> all (v_ids);
    select * into kept from public.tools where id = private.merged_into(v_pair.into_id);
    continue when t.id is null or kept.id is null or kept.id = t.id;
    perform private.require(t.is_draft or not kept.is_draft, format('%s is a draft, so it cannot take the place of %s.', kept.name, t.name));

    perform private.propose(kept, subject, value, 'duplicate', t.url, null)
    from unnest(array_remove(private.proposal_subjects(), 'category')) subject, private.subject_value(t, subject) value
    where value is not null and t.fact_checks #> array[subject, 'lost_on'] is null;
    v_earlier := array(select merged_id from private.tool_merges where tool_id = t.id);
    update private.tool_merges set tool_id = kept.id where tool_id = t.id;
    insert into private.tool_merges values (t.id, kept.id, private.move_marks(t.id, kept.id)
      || jsonb_build_object('categories', private.share_categories(t, kept), 'merges', v_earlier))
    on conflict (merged_id) do update set tool_id = excluded.tool_id, moved = excluded.moved;
    v_ids := v_ids || t.id;
  end loop;

  perform private.audit('merged', 'tool', cardinality(v_ids), private.audit_items(array(
    select d.name || ' into ' || k.name from public.tools d join public.tools k on k.id = private.merged_into(d.id) where d.id = any (v_ids))));
  perform private.trash_tools(v_ids);
  return array(select merged_id from private.tool_merges where merged_id = any (p_ids) order by 1);
end
$$;
comment on function public.admin_merge_tools is 'The duplicates go to the trash, and restoring one undoes its merge. Returns those that are merged now.';
grant execute on function public.admin_merge_tools to authenticated, service_role;

create function private.unmerge_tools(p_ids integer[]) returns void
language plpgsql set search_path = '' as $$
declare
  m private.tool_merges;
  v_id integer;
  v_shared integer[];
begin
  -- The tool that stayed may be the one that comes back last. In a chain, the latest merge is undone first.
  for v_id in
    select merged_id from private.tool_merges
    where (merged_id = any (p_ids) or tool_id = any (p_ids)) and exists (select from public.tools where id = merged_id)
    order by jsonb_array_length(moved -> 'merges') desc
  loop
    delete from private.tool_merges where merged_id = v_id returning * into m;
    perform private.move_marks(m.tool_id, m.merged_id, m.moved);
    update private.tool_merges set tool_id = m.merged_id
    where merged_id = any (array(select jsonb_array_elements(m.moved -> 'merges')::integer)) and tool_id = m.tool_id;
    v_shared := array(select jsonb_array_elements(m.moved -> 'categories')::integer);
    update public.tools set category_id = case when category_id <> all (v_shared) then category_id end,
      other_category_ids = array(select other from unnest(other_category_ids) other where other <> all (v_shared))
    where id = m.tool_id and (category_id || other_category_ids) && v_shared;
  end loop;
end
$$;

create or replace function public.get_tool(p_tool_id integer) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  p_tool_id := private.merged_into(p_tool_id);
  perform private.require_tool(p_tool_id);
  return (
    select private.tool_detail(t, c)
      || jsonb_build_object('related', private.cards_with_facts(private.related_tool_ids(t, 6)))
    from public.tools t
    left join public.categories c on c.id = t.category_id
    where t.id = p_tool_id);
end
$$;

create or replace function public.watch_tools(p_ids integer[]) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  v_ids integer[];
  v_merged jsonb;
begin
  perform private.require_short_list(p_ids, 1000, 'ids');
  select array_agg(coalesce(t.id, asked) order by place), coalesce(jsonb_object_agg(m.merged_id, t.id) filter (where t.id is not null), '{}')
  into v_ids, v_merged from unnest(p_ids) with ordinality as given (asked, place)
  left join private.tool_merges m on m.merged_id = asked left join public.tools t on t.id = m.tool_id and not t.is_draft;
  return jsonb_build_object('merged', v_merged, 'at', floor(extract(epoch from now()) * 1000), 'tools', (
    select coalesce(jsonb_agg(jsonb_build_object(
      'id', t.id, 'name', t.name, 'url', t.url, 'logo', t.logo, 'description', left(t.description, 150),
      'pricing_model', t.pricing_model, 'pricing', t.pricing,
      'price', private.sourced_facts(t) -> 'starting_price', 'free_plan', t.free_plan,
      'closed', t.discontinued_at is not null,
      'safety', private.tool_safety(t),
      'unsafe', private.tool_safety(t) ->> 'verdict' = 'unsafe',
      'listed', t.listed and case
        when t.safety_overridden and t.safety_expires_at <= now() then not private.is_hidden_again(t) else true end
    ) order by array_position(v_ids, t.id)), '[]')
    from public.tools t where t.id = any (v_ids) and not t.is_draft));
end
$$;
