CREATE OR REPLACE FUNCTION private.typical_terms (
  p_ids  integer[],
  p_most integer
)
  RETURNS private.search_term[]
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  SET jit TO 'off'
  SET enable_seqscan TO 'off'
  AS $function$
declare
  -- A text says first what the tool is, and the details later.
  c_fading constant real := 0.04;
  v_listed integer := private.listed_count();
  v_texts tsvector[] := array(select words from private.search_documents where tool_id = any (p_ids));
begin
  if v_texts = '{}' then
    -- An unlisted tool has no document.
    v_texts := array(select private.weigh_fields(private.search_fields(t, null)) from public.tools t where id = any (p_ids));
  end if;
  return array(
    select (stem, query, query, 0, null, strength * private.rarity(tools, v_listed), null, tools, true, false, null)::private.search_term
    from (
      select lexeme as stem, sum(
        sqrt(least(cardinality(positions), 4)) * case when 'B' = any (weights) then 1.5 else 1 end / (1 + c_fading * positions[1])) as strength
      from unnest(v_texts) words, unnest(ts_filter(words, '{a,b,c}'))
      where lexeme <> all ('{ai,tool,app,use,help,best,softwar,servic}') and char_length(lexeme) > 1
      group by lexeme having count(*) >= least(cardinality(v_texts), 2)) stems,
      private.use_of(stem), cast(array_to_tsvector(array[stem])::text as tsquery) query
    where tools > (select count(*) from private.search_documents where cardinality(p_ids) = 1 and tool_id = p_ids[1])
    order by strength * private.rarity(tools, v_listed) desc, stem limit p_most);
end
$function$;

COMMENT ON FUNCTION "private"."typical_terms"(integer[], integer) IS 'The stems that best say what these tools are, the best first. Of several tools, two must share it.';

REVOKE ALL ON FUNCTION "private"."typical_terms"(integer[], integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."typical_terms"(integer[], integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."typical_terms"(integer[], integer) TO "postgres";
