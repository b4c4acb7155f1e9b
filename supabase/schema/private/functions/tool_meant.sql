CREATE OR REPLACE FUNCTION private.tool_meant (
  p_text text
)
  RETURNS integer
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  c_longest_name constant integer := 3;
  v_words text[] := array(
    select word from string_to_table(private.only_words(p_text), ' ') word
    where private.stem(word) is not null and word <> 'version' and not private.is_filler(word));
  v_id integer := case when cardinality(v_words) between 1 and c_longest_name then private.tool_named(v_words, true, true) end;
begin
  return case when v_id is not null and private.is_surely_name(v_words, v_id) then v_id end;
end
$function$;

COMMENT ON FUNCTION "private"."tool_meant"(text) IS 'The listed tool that a text names, if it says nothing else.';

REVOKE ALL ON FUNCTION "private"."tool_meant"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."tool_meant"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."tool_meant"(text) TO "postgres";
