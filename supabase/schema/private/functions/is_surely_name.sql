CREATE OR REPLACE FUNCTION private.is_surely_name (
  p_words   text[],
  p_tool_id integer
)
  RETURNS boolean
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  c_few_tools constant integer := greatest(3, private.listed_count() / 200);
begin
  return (
    select bool_or(not exists (select from private.english_stems e where e.stem = s.stem collate "C"))::integer
      + bool_or((private.use_of(s.stem)).tools <= c_few_tools)::integer
      + (select starts_with(name_key, array_to_string(p_words, '')) from private.search_documents where tool_id = p_tool_id)::integer >= 2
    from unnest(p_words) word, private.stem(word) s (stem) where s.stem is not null) is true;
end
$function$;

COMMENT ON FUNCTION "private"."is_surely_name"(text[], integer) IS 'Whether words that could name a task mean this tool. It takes two of three signs: one is not English, few tools use one, and the name starts with them.';

REVOKE ALL ON FUNCTION "private"."is_surely_name"(text[], integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."is_surely_name"(text[], integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."is_surely_name"(text[], integer) TO "postgres";
