CREATE OR REPLACE FUNCTION private.tools_with_some (
  p_terms  private.search_term[],
  p_most   integer,
  p_facets text[]
)
  RETURNS integer[]
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  SET jit TO 'off'
  SET enable_seqscan TO 'off'
  SET plan_cache_mode TO 'force_generic_plan'
  AS $function$
declare
  -- Terms are read in full, the rarest first, until they have been found this often.
  c_most_read constant integer := 4000;
  c_paired constant integer := 4;
  v_all text[] := private.needed_facets(p_facets);
  v_any text[] := private.category_facets(p_facets);
  v_rare private.search_term[];
  v_common tsquery[];
  v_pairs tsquery;
  v_ids integer[];
begin
  select array_agg(term) filter (where so_far <= c_most_read),
    (array_agg((term).any_form order by (term).weight desc) filter (where so_far > c_most_read))[:c_paired]
  into v_rare, v_common
  from (
    select term, sum(tools) over (order by tools / weight, word) as so_far
    from unnest(p_terms) term where tools > 0 and any_form is not null) terms;

  v_ids := array(
    select tool_id from unnest(v_rare) term, lateral (
      select tool_id, facets from private.search_documents where words @@ term.any_form limit c_most_read) users
    where p_facets = '{}' or (facets @> v_all and (v_any = '{}' or facets && v_any))
    group by tool_id order by sum(weight) desc, tool_id limit case when v_common is null then p_most else p_most / 2 end);
  select private.any_of(v_common[i] && v_common[j]) into v_pairs from generate_series(1, c_paired) i, generate_series(1, i - 1) j;
  for i in 0..coalesce(cardinality(v_common), -1) loop
    exit when cardinality(v_ids) >= p_most;
    v_ids := v_ids || private.tools_with_words(case when i = 0 then v_pairs else v_common[i] end, p_most - cardinality(v_ids), p_facets);
  end loop;
  return v_ids;
end
$function$;

COMMENT ON FUNCTION "private"."tools_with_some"(private.search_term[], integer, text[]) IS 'Up to p_most tools worth scoring, with repeats: those with the weightiest rare terms, then with two common ones, then with one.';

REVOKE ALL ON FUNCTION "private"."tools_with_some"(private.search_term[], integer, text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."tools_with_some"(private.search_term[], integer, text[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."tools_with_some"(private.search_term[], integer, text[]) TO "postgres";
