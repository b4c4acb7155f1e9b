-- A tool's alternatives, with the facts that tell them apart.

create function private.cards_with_facts(p_ids integer[]) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return (
    select coalesce(jsonb_agg(card || jsonb_build_object(
      'open_source', t.open_source, 'has_api', t.has_api, 'platforms', t.platforms,
      'trains_on_data', t.trains_on_data, 'compliance', t.compliance, 'fact_checks', t.fact_checks) order by place), '[]')
    from jsonb_array_elements(private.tool_cards(p_ids)) with ordinality as cards (card, place)
    join public.tools t on t.id = any (p_ids) and t.id = (card ->> 'id')::integer
    where t.listed);
end
$$;
comment on function private.cards_with_facts is 'Cards of the listed tools among p_ids, in that order. None is labelled as a sponsor, since no place here is paid for.';

create function private.alternative_ids(t public.tools) returns integer[]
language plpgsql stable set search_path = '' as $$
declare
  c_most constant integer := 24;
begin
  return private.related_tool_ids(t, c_most);
end
$$;

create function public.get_alternatives(p_tool_id integer) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  p_tool_id := private.merged_into(p_tool_id);
  perform private.require_tool(p_tool_id);
  return (
    select jsonb_build_object(
      'tool', private.tool_detail(t, c), 'alternatives', private.cards_with_facts(private.alternative_ids(t)))
    from public.tools t
    left join public.categories c on c.id = t.category_id
    where t.id = p_tool_id);
end
$$;
comment on function public.get_alternatives is 'The most alike first. A merged duplicate answers as the tool that stayed.';
grant execute on function public.get_alternatives to anon, authenticated, service_role;
