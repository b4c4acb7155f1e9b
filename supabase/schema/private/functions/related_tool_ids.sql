CREATE OR REPLACE FUNCTION private.related_tool_ids (
  p_tool   public.tools,
  p_most   integer,
  p_wanted text[]       DEFAULT '{}'::text[]
)
  RETURNS integer[]
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  SET jit TO 'off'
  AS $function$
declare
  c_terms constant integer := 14;
  c_candidates constant integer := 300;
  c_shortlist constant integer := 100;
  c_examples constant integer := 10;
  c_shared constant real := 0.45;
  c_same_tags constant real := 0.5;
  c_same_category constant real := 0.25;
  c_share_of_best constant real := 0.4;
  v_terms private.search_term[] := private.typical_terms(array[p_tool.id], c_terms);
  v_neighbours integer[] := array(
    select id from public.tools where listed and category_id = p_tool.category_id
    order by popularity desc, featured desc, id limit c_shortlist / 4);
  v_ids integer[] := v_neighbours || private.tools_with_some(v_terms, c_candidates, '{}');
  v_wanted integer[] := case when p_wanted <> '{}' then private.tools_with_some(v_terms, c_candidates, p_wanted) else '{}' end;
  v_scores real[];
begin
  select array_agg(tool_id order by score desc, tool_id), array_agg(score order by score desc, tool_id) into v_ids, v_scores from (
    select tool_id, score, row_number() over (partition by tool_id = any (v_wanted) order by score desc, tool_id) as place
    from private.score_tools(array_remove(v_ids || v_wanted, p_tool.id), v_terms)) scored
  where place <= c_shortlist or tool_id = any (v_neighbours);
  -- What the nearest tools have in common says more than one description does.
  v_terms := private.typical_terms(p_tool.id || array(
    select id from unnest(v_ids[:c_examples], v_scores[:c_examples]) u (id, score) where score > v_scores[1] * c_share_of_best), c_terms);

  return array(
    select id from (
      select *, max(likeness) over () as best,
        row_number() over (partition by id = any (v_wanted) order by likeness desc, popularity desc, featured desc, id) as place
      from (
        select t.id, t.popularity, t.featured, t.category_id = p_tool.category_id as is_neighbour, own.score > 0 as shares_words,
          coalesce(own.score / nullif(v_scores[1], 0), 0) * (1 - c_shared)
            + coalesce(shared.score / nullif(max(shared.score) over (), 0), 0) * c_shared
            + case when t.category_id = p_tool.category_id then c_same_category else 0 end
            + c_same_tags * (select count(*) from unnest(p_tool.tags) tag where tag = any (t.tags)) / greatest(cardinality(p_tool.tags), 1) as likeness
        from private.score_tools(v_ids, v_terms) shared
        join unnest(v_ids, v_scores) own (tool_id, score) using (tool_id)
        join public.tools t on t.id = tool_id) scored) ranked
    where place <= p_most and (is_neighbour or (shares_words and likeness >= best * c_share_of_best))
    order by likeness desc, popularity desc, featured desc, id);
end
$function$;

COMMENT ON FUNCTION "private"."related_tool_ids"(public.tools, integer, text[]) IS 'The listed tools that are most like this one, the nearest first. Up to p_most more are added that have the facets p_wanted.';

REVOKE ALL ON FUNCTION "private"."related_tool_ids"(public.tools, integer, text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."related_tool_ids"(public.tools, integer, text[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."related_tool_ids"(public.tools, integer, text[]) TO "postgres";
