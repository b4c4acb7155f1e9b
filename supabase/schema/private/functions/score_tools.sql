CREATE OR REPLACE FUNCTION private.score_tools (
  p_ids   integer[],
  p_terms private.search_term[]
)
  RETURNS TABLE (
    tool_id   integer,
    score     real,
    hits      integer,
    has_topic boolean
  )
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  SET jit TO 'off'
  SET enable_seqscan TO 'off'
  AS $function$
declare
  -- Of the long texts, the description, the tags and the name. ts_rank gives one use in a description 1 / c_scale.
  c_fields constant real[] := '{0.32, 0.5, 0.72, 0.56}';
  c_scale constant real := 3.29;
  -- With these two, repeats and length count about as in BM25.
  c_repeats constant real := 1.25;
  c_length constant real := 0.33;
  c_synonym constant real := 0.8;
  c_in_order constant real := 0.6;
begin
  return query
    with terms as materialized (select own, any_form, one_word_forms, forms, in_order, pattern, weight, is_task, is_topic from unnest(p_terms))
    select d.tool_id,
      (s.score / (1 - c_length + c_length * octet_length(d.literal) / avg(octet_length(d.literal)::real) over ()))::real,
      s.hits, s.has_topic
    from private.search_documents d, lateral (
      select coalesce(sum(t.weight * (
          greatest(
            c_scale * ts_rank(c_fields, d.words, t.own),
            -- ts_rank would count the words of a phrase wherever they stand.
            case when t.forms > 0 then c_synonym * least(c_scale * t.forms * ts_rank(c_fields, d.words, t.one_word_forms), 1.5) end,
            case when numnode(t.any_form) > 2 * t.forms + 1 and not d.words @@ t.own then c_synonym end,
            case when d.literal like t.pattern then 1 end) ^ c_repeats
          + case when d.words @@ t.in_order then c_in_order else 0 end)), 0) as score,
        count(*) filter (where t.is_task)::integer as hits, bool_or(t.is_topic) is true as has_topic
      from terms t where d.words @@ t.any_form or d.literal like t.pattern) s
    where d.tool_id = any (p_ids);
end
$function$;

REVOKE ALL ON FUNCTION "private"."score_tools"(integer[], private.search_term[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."score_tools"(integer[], private.search_term[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."score_tools"(integer[], private.search_term[]) TO "postgres";
