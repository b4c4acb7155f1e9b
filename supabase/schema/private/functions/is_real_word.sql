CREATE OR REPLACE FUNCTION private.is_real_word (
  p_word text
)
  RETURNS boolean
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
begin
  return private.is_known_word(p_word) or exists (select from private.english_stems where stem = private.stem(p_word) collate "C");
end
$function$;

REVOKE ALL ON FUNCTION "private"."is_real_word"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."is_real_word"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."is_real_word"(text) TO "postgres";
