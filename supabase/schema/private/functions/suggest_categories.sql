CREATE OR REPLACE FUNCTION private.suggest_categories (
  p_name        text,
  p_description text
)
  RETURNS integer[]
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  SET jit TO 'off'
  AS $function$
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
$function$;

COMMENT ON FUNCTION "private"."suggest_categories"(text, text) IS 'At most three ids, the best first; none when nothing speaks for any.';

REVOKE ALL ON FUNCTION "private"."suggest_categories"(text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."suggest_categories"(text, text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."suggest_categories"(text, text) TO "postgres";
