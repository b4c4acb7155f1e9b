CREATE OR REPLACE FUNCTION private.related_tool_ids (
  p_tool public.tools,
  p_most integer
)
  RETURNS integer[]
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  c_per_keyword constant integer := 40;
  c_shortlist constant integer := 30;
  c_least_likeness constant real := 0.2;
  v_keywords text[] := coalesce(
    (select keywords from private.search_documents where tool_id = p_tool.id),
    private.keywords(private.weigh_fields(private.search_fields(p_tool, null))));
  v_tags text[] := private.tag_facets(p_tool.tags);
begin
  -- Each keyword offers a fixed number of candidates, so the cost does not grow with the catalogue.
  return array(
    with keywords as materialized (
      select quote_literal(word)::tsquery as query, ids, 1 / ln(4 + cardinality(ids)) as weight
      from unnest(v_keywords) word, lateral (
        select array(
          select tool_id from private.tool_keywords where keyword = word collate "C" and tool_id <> p_tool.id
          order by tool_id limit c_per_keyword) as ids
        offset 0) sharers
      where ids <> '{}'
    ), candidates as (
      (select id from keywords, unnest(ids) id group by id order by sum(weight) desc, id limit c_shortlist)
      union
      (select id from public.tools where listed and category_id = p_tool.category_id and id <> p_tool.id
        order by popularity desc, featured desc, id limit c_shortlist)
    ), scored as materialized (
      select t.id, t.popularity, t.featured,
        coalesce((select sum(weight * least(ts_rank(d.words, query) * 4, 1)) / sum(weight) from keywords), 0)
          + 0.6 * (select count(*) from unnest(v_tags) tag where tag = any (d.facets)) / greatest(cardinality(v_tags), 1)
          + case when t.category_id = p_tool.category_id then c_least_likeness else 0 end as likeness
      from unnest(array(select id from candidates)) as c (id)
      join private.search_documents d on d.tool_id = c.id
      join public.tools t on t.id = c.id
    )
    select id from scored where likeness >= c_least_likeness
    order by likeness desc, popularity desc, featured desc, id limit p_most);
end
$function$;

CREATE OR REPLACE FUNCTION private.related_tool_ids (
  p_tool   public.tools,
  p_most   integer,
  p_wanted text[]
)
  RETURNS integer[]
  LANGUAGE sql
  STABLE
  SET search_path TO ''
  AS $function$
  select private.related_tool_ids(p_tool, p_most)
$function$;

REVOKE ALL ON FUNCTION "private"."related_tool_ids"(public.tools, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."related_tool_ids"(public.tools, integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."related_tool_ids"(public.tools, integer) TO "postgres";

REVOKE ALL ON FUNCTION "private"."related_tool_ids"(public.tools, integer, text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."related_tool_ids"(public.tools, integer, text[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."related_tool_ids"(public.tools, integer, text[]) TO "postgres";
