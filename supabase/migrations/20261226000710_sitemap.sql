-- What the sitemap lists. A tool with no description of either kind is thin, and stays out.

create function public.count_sitemap_tools() returns integer
language sql stable security definer set search_path = '' as $$
  select ((select count(*) from public.tools where listed) - (
    select count(*) from public.tools where listed and description = '' and coalesce(btrim(detailed_description), '') = ''))::integer
$$;
grant execute on function public.count_sitemap_tools to anon, authenticated, service_role;

create function public.get_sitemap_tools(p_after_id integer default 0, p_skip integer default 0, p_limit integer default 1000)
returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require(p_after_id >= 0 and p_skip >= 0, 'The id and the number to skip cannot be negative.');
  perform private.require(p_limit between 1 and 1000, 'The limit must be from 1 to 1,000.');
  return (
    select coalesce(jsonb_agg(jsonb_build_object(
      'id', t.id, 'name', t.name, 'created_at', t.created_at, 'updated_at', t.updated_at,
      'peers', coalesce(n.total - 1, 0)) order by t.id), '[]')
    from public.tools t
    left join private.listing_counts n on n.category_id = t.category_id and n.is_main
    where t.id = any (array(
      select id from public.tools
      where listed and id > p_after_id and (description <> '' or btrim(detailed_description) <> '')
      order by id offset p_skip limit p_limit)));
end
$$;
comment on function public.get_sitemap_tools is '`peers` counts the other tools of its category. Finding every tool''s alternatives would take too long for a sitemap.';
grant execute on function public.get_sitemap_tools to anon, authenticated, service_role;

create function public.get_common_tags(p_fewest integer default 1, p_limit integer default 1000) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require(p_limit between 1 and 1000, 'The limit must be from 1 to 1,000.');
  -- A tool may have two spellings of one tag, so only the commonest spelling is counted.
  return to_jsonb(array(
    select tag
    from (
      select btrim(translate(lower(given), '-', ' ')) collate "C" as tag, count(*) as tools
      from (select unnest(tags) as given from public.tools where listed) tagged group by given) spellings
    where tag <> '' and tools >= p_fewest
    group by tag order by max(tools) desc, tag limit p_limit));
end
$$;
comment on function public.get_common_tags is 'The tags that at least p_fewest listed tools have, the commonest first.';
grant execute on function public.get_common_tags to anon, authenticated, service_role;
