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
    select is_foreign::integer + is_rare::integer + (
        (select starts_with(name_key, array_to_string(p_words, '')) from private.search_documents where tool_id = p_tool_id)
        -- A product may follow its maker's name, as Photoshop does Adobe's.
        or is_foreign and (select p_words <@ string_to_array(private.only_words(url), ' ') from public.tools where id = p_tool_id)
      )::integer >= 2
    from (
      select bool_or(not exists (select from private.english_stems e where e.stem = s.stem collate "C")) as is_foreign,
        bool_or((private.use_of(s.stem)).tools <= c_few_tools) as is_rare
      from unnest(p_words) word, private.stem(word) s (stem) where s.stem is not null) signs) is true;
end
$function$;

COMMENT ON FUNCTION "private"."is_surely_name"(text[], integer) IS 'Whether words that could name a task mean this tool. It takes two of three signs: one is not English, few tools use one, and the name starts with them. With the first, their place in its address counts as the third.';

REVOKE ALL ON FUNCTION "private"."is_surely_name"(text[], integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."is_surely_name"(text[], integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."is_surely_name"(text[], integer) TO "postgres";
