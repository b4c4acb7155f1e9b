CREATE OR REPLACE FUNCTION private.is_known_word (
  p_word text
)
  RETURNS boolean
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  v_stem text := private.stem(p_word);
begin
  return v_stem is null or private.is_filler(p_word) or (private.use_of(v_stem)).tools > 0
    or exists (select from private.synonyms_of(array[v_stem]));
end
$function$;

REVOKE ALL ON FUNCTION "private"."is_known_word"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."is_known_word"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."is_known_word"(text) TO "postgres";
