CREATE OR REPLACE FUNCTION private.rank_tools (
  p_found        private.search_result,
  p_words_needed integer
)
  RETURNS private.search_result
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  SET jit TO 'off'
  SET enable_seqscan TO 'off'
  AS $function$
declare
  -- Words that are in no more names than this are taken for a name.
  c_few_names constant integer := 5;
  c_examples constant integer := 10;
  c_example_terms constant integer := 12;
  c_reranked constant integer := 250;
  -- Shares of the best score: for a partial match to be listed, and to be close.
  c_good constant real := 0.4;
  c_close constant real := 0.75;
  -- With this many full matches, no partial one is close.
  c_enough_whole constant integer := 3;
  c_enough constant integer := 5;
  v_text text := p_found.text;
  v_task private.search_term[] := array(select t from unnest(p_found.terms) t where is_task);
  v_count integer := cardinality(v_task);
  -- In "prepare for a job interview", having the one word of the task says little.
  v_has_purpose boolean := v_count = 1 and p_words_needed is not null;
  v_key text := nullif(array_to_string(array_remove(private.search_tokens(v_text), ','), ''), '');
  v_task_key text := (select string_agg(word, '') from unnest(v_task));
  v_name_stems text[] := (select array_agg('name:' || private.stem(word)) from unnest(v_task));
  v_rare_words text[] := array(select word from unnest(v_task) where cardinality(p_found.terms) between 2 and 3 and tools <= 10);
  v_ids integer[];
  v_tiers integer[];
  v_scores real[];
  v_typical private.search_term[];
  v_shared real;
begin
  select array_agg(tool_id), array_agg(tier), array_agg(score) into v_ids, v_tiers, v_scores from (
    select tool_id, score * case when in_name then 1.1 else 1 end as score,
      case
        when folded_name = v_text then 8
        when name_key = v_key then 7
        when name_key = v_task_key and not is_common then 6
        when in_name and not is_common then 5
        -- A name among other words: "runway ml".
        when name_key = any (v_rare_words) and (has_all or not bool_or(has_all) over ()) then 4
        when has_all then 3
        -- A name that only starts like a common word: "Logora" for "logo".
        when in_name or has_text and strpos(folded_name, v_text) > 0 then 2
        when has_text then 1
        when greatest(hits, has_topic::integer) >= p_words_needed then 0
      end as tier
    from (
      select *, count(*) filter (where in_name and has_all) over () > c_few_names as is_common from (
        select s.*, d.name_key, folded_name, hits = v_count and v_count > 0 as has_all, d.literal like all (p_found.patterns) as has_text,
          (d.facets @> v_name_stems or (hits = 0 or v_count <> 1) and (
            strpos(' ' || folded_name, ' ' || v_text) > 0 or (length(v_key) >= 5 and starts_with(d.name_key, v_key)))) is true as in_name
        from private.score_tools(p_found.ids, p_found.terms) s
        join private.search_documents d using (tool_id), split_part(d.literal, chr(1), 1) folded_name) matches) counted
    order by tier desc nulls last, score desc, tool_id) ranked
  where tier is not null;

  -- What the best matches have in common tells the tools that are about the task from those that mention it.
  v_typical := case when cardinality(v_ids) > c_enough and v_count > 0 then private.typical_terms(v_ids[:c_examples], c_example_terms) end;
  -- Examples that have every word deserve more trust.
  v_shared := case when v_tiers[c_enough] >= 3 then 0.5 else 0.3 end;
  select coalesce(array_agg(id order by case when tier > 3 or not v_has_purpose then tier end desc nulls last, grade desc, rating_count desc, featured desc, id), '{}'),
    count(*) filter (where tier > 0 or (whole < c_enough_whole and score >= best * c_close)), bool_and(tier = 0) is true
  into p_found.ids, p_found.close_count, p_found.partial
  from (
    select *, round(score * 100) as grade, max(score) over () as best, count(*) filter (where tier > 0) over () as whole
    from (
      select own.id, own.tier,
        coalesce(own.score / nullif(max(own.score) over (), 0), 0) * (1 - v_shared)
          + coalesce(shared.score / nullif(max(shared.score) over (), 0), 0) * v_shared as score
      from unnest(v_ids, v_tiers, v_scores) own (id, tier, score)
      left join private.score_tools(case when v_typical <> '{}' then v_ids[:c_reranked] end, v_typical) shared on shared.tool_id = own.id) mixed) graded
  join public.tools using (id)
  where tier > 0 or score >= best * c_good;
  return p_found;
end
$function$;

COMMENT ON FUNCTION "private"."rank_tools"(private.search_result, integer) IS 'Puts the candidates in p_found.ids in order, and drops those that match too little.';

REVOKE ALL ON FUNCTION "private"."rank_tools"(private.search_result, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."rank_tools"(private.search_result, integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."rank_tools"(private.search_result, integer) TO "postgres";
