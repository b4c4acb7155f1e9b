CREATE OR REPLACE FUNCTION private.tool_named (
  p_words    text[],
  p_is_loose boolean,
  p_exact    boolean
)
  RETURNS integer
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  SET jit TO 'off'
  AS $function$
declare
  -- A word in more names than this, such as "video", names no tool.
  c_most_namesakes constant integer := 5;
  v_key text := array_to_string(p_words, '');
  v_stems text[];
  v_ids integer[] := array(select tool_id from private.search_documents where name_key = v_key limit 50);
begin
  if v_ids = '{}' and p_is_loose then
    v_ids := array(
      select tool_id from private.search_documents
      where name_key in (v_key || 'ai', v_key || 'io', v_key || 'com', v_key || 'app', regexp_replace(v_key, '(ai|io|com|app)$', ''))
      limit 50);
    v_stems := array(select 'name:' || stem from unnest(p_words) word, private.stem(word) stem where stem is not null);
    if v_ids = '{}' and v_stems <> '{}' and not private.is_filler(v_key) then
      v_ids := array(select tool_id from private.search_documents where facets @> v_stems limit c_most_namesakes + 1);
      if cardinality(v_ids) > c_most_namesakes then
        return null;
      end if;
    end if;
    if v_ids = '{}' and not p_exact and not private.is_real_word(v_key) then
      v_ids := array(
        select tool_id from private.spellings(v_key, false) with ordinality s (word, place)
        join private.search_documents on name_key in (word, word || 'ai') order by place limit 1);
    end if;
  end if;
  return (select id from public.tools where id = any (v_ids) order by rating_count desc, popularity desc, id limit 1);
end
$function$;

REVOKE ALL ON FUNCTION "private"."tool_named"(text[], boolean, boolean) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."tool_named"(text[], boolean, boolean) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."tool_named"(text[], boolean, boolean) TO "postgres";
