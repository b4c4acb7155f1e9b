-- Categories for a tool, from the tools already filed and from the categories' own words.

create function private.suggest_categories(p_name text, p_description text) returns integer[]
language plpgsql stable set search_path = '' set jit = off as $$
declare
  c_most_terms constant integer := 40;
  c_per_term constant integer := 400;
begin
  return array(
    with terms as materialized (
      select lexeme as stem, quote_literal(lexeme)::tsquery as query
      from unnest(to_tsvector('english', private.only_words(concat_ws(' ', left(p_name, 200), left(p_description, 2000)))))
      order by positions[1] limit c_most_terms
    ), headings as materialized (
      select id, to_tsvector('english', private.only_words(name)) as words from public.categories
    ), uses as materialized (
      select stem, t.id, t.category_id, ln(1 + private.listed_count() / cardinality(ids)::real) as rarity
      from terms, private.tools_with_words(query, c_per_term) ids, unnest(ids) as u (id)
      join public.tools t on t.id = u.id
      join headings h on h.id = t.category_id
      -- A tool's search document holds its category's name, which the tool itself may never say.
      where not h.words @@ query or to_tsvector('english', private.only_words(t.name || ' ' || t.description)) @@ query
    ), votes as (
      (select category_id as id, sum(rarity) as vote from uses group by uses.id, category_id order by 2 desc limit 25)
      union all
      select h.id, 10.0 / length(h.words) from headings h join terms on h.words @@ query
    )
    select id from votes group by id order by sum(vote) desc, id limit 3);
end
$$;
comment on function private.suggest_categories is 'At most three ids, the best first; none when nothing speaks for any.';

create function public.admin_suggest_categories(p_name text default null, p_description text default null) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_admin();
  select coalesce(jsonb_agg(jsonb_build_object('id', c.id, 'name', c.name) order by s.place), '[]')
  from unnest(private.suggest_categories(p_name, p_description)) with ordinality as s (id, place)
  join public.categories c using (id);
$$;
grant execute on function public.admin_suggest_categories to authenticated, service_role;
