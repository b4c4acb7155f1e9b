CREATE OR REPLACE FUNCTION private.hyphenated (
  p_word text
)
  RETURNS tsquery
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  v_query tsquery;
begin
  if p_word ~ '^[a-z]{5,}$' and (private.use_of(left(p_word, 1))).tools > 0 and (private.use_of(private.stem(substr(p_word, 2)))).tools > 0 then
    v_query := phraseto_tsquery('english', left(p_word, 1) || ' ' || substr(p_word, 2));
  end if;
  return case when private.tools_with_words(v_query, 1) <> '{}' then v_query end;
end
$function$;

COMMENT ON FUNCTION "private"."hyphenated"(text) IS '"ecommerce" as "e-commerce", if some tool writes it so.';

REVOKE ALL ON FUNCTION "private"."hyphenated"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."hyphenated"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."hyphenated"(text) TO "postgres";
