CREATE OR REPLACE FUNCTION private.suggest_categories (
  p_name        text,
  p_description text
)
  RETURNS integer[]
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  SET jit TO 'off'
  SET plan_cache_mode TO 'force_generic_plan'
  AS $function$
declare
  c_most_terms constant integer := 32;
  -- A term that this many tools use is half believed.
  c_doubt constant integer := 6;
  c_neighbours constant integer := 10;
  -- Keeps a large category from winning every common word.
  c_size_damping constant real := 0.3;
  c_name_vote constant real := 0.6;
  c_introduction_vote constant real := 0.2;
  -- Of "chat" for "Chatbots", beside that of the very word.
  c_beginning_share constant real := 0.7;
  -- Until it has this many, a category's introduction speaks for it.
  c_few_tools constant integer := 5;
  v_listed integer := private.listed_count();
begin
  return array(
    with terms as materialized (
      select * from private.terms_of(concat_ws(' ', left(p_name, 200), left(p_description, 2000)))
      where term not in ('ai', 'tool') order by weight desc, term limit c_most_terms
    ), drafts as materialized (
      select category_id, count(*) as total from public.tools where is_draft and category_id is not null group by 1
    ), sizes as materialized (
      select c.id, 'category:' || c.id as facet, c.name, c.introduction, coalesce(n.total, 0) + coalesce(d.total, 0) as size
      from public.categories c left join private.listing_counts n on n.category_id = c.id and n.is_main
      left join drafts d on d.category_id = c.id
    ), uses as materialized (
      select term, weight, id, facet, count(*) over (partition by term) as users
      from terms, private.tools_using(term, is_pair, v_listed) where starts_with(facet, 'category:')
    ), shares as (
      select term, s.id, weight * users / (users + c_doubt) as belief, tools / (size + 2)::real ^ c_size_damping as share
      from (select term, weight, users, facet, count(*) as tools from uses group by 1, 2, 3, 4) u join sizes s using (facet)
    ), neighbours as (
      select facet, sum(weight * ln(1 + least(v_listed + (select coalesce(sum(total), 0) from drafts), 1000)::real / users)) ^ 2 as likeness
      from uses group by id, facet order by likeness desc, hashint4(id) limit c_neighbours
    ), own_terms as materialized (
      select id, term, vote / count(*) over (partition by id, words) ^ damping as vote
      from sizes, lateral (values
        (name, c_name_vote, 1), (case when size < c_few_tools then left(introduction, 300) end, c_introduction_vote, 0.5)
      ) texts (words, vote, damping), private.terms_of(words)
      -- Stemming is slow, and most texts share nothing with the tool.
      where lower(extensions.unaccent('extensions.unaccent', words)) like any (array(select '%' || left(term, 4) || '%' from terms))
    ), votes as (
      select id, belief * share / sum(share) over (partition by term) as vote from shares
      union all
      select id, likeness / sum(likeness) over () from neighbours join sizes using (facet)
      union all
      select id, weight * vote * case when o.term = t.term then 1 else c_beginning_share end
        / sqrt(count(*) over (partition by t.term, o.term))
      from own_terms o join terms t on left(o.term, 4) = left(t.term, 4) and (starts_with(o.term, t.term) or starts_with(t.term, o.term))
    )
    select id from votes group by id order by sum(vote) desc, id limit 3);
end
$function$;

COMMENT ON FUNCTION "private"."suggest_categories"(text, text) IS 'At most three ids, the best first; none when nothing speaks for any.';

REVOKE ALL ON FUNCTION "private"."suggest_categories"(text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."suggest_categories"(text, text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."suggest_categories"(text, text) TO "postgres";
