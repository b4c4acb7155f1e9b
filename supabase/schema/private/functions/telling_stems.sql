CREATE OR REPLACE FUNCTION private.telling_stems (
  p_text text
)
  RETURNS text[]
  LANGUAGE plpgsql
  IMMUTABLE
  SET search_path TO ''
  AS $function$
begin
  return array(
    select distinct stem from string_to_table(private.only_words(p_text), ' ') word, private.stem(word) stem
    where stem is not null and not private.is_filler(word) order by 1);
end
$function$;

REVOKE ALL ON FUNCTION "private"."telling_stems"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."telling_stems"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."telling_stems"(text) TO "postgres";
