CREATE OR REPLACE FUNCTION private.terms_of (
  p_text text
)
  RETURNS TABLE (
    term    text,
    is_pair boolean,
    weight  double precision
  )
  LANGUAGE plpgsql
  IMMUTABLE
  SET search_path TO ''
  AS $function$
declare
  c_unspaced constant text := '[\u3040-\u9fff\uac00-\ud7af]';
  v_words text := private.only_words(p_text);
begin
  -- A word counts for more if it is repeated, or comes early.
  return query
    select lexeme, false, (1 + ln(cardinality(positions))) / (1 + 0.02 * positions[1])::double precision
    from unnest(to_tsvector('english', regexp_replace(v_words, c_unspaced, ' ', 'g')));
  if v_words ~ c_unspaced then
    return query
      select pair, true, (1 + ln(count(*))) / (1 + 0.01 * min(place))::double precision
      from generate_series(1, length(v_words)) place, substr(v_words, place, 2) pair
      where pair ~ (c_unspaced || '{2}') group by pair;
  end if;
end
$function$;

COMMENT ON FUNCTION "private"."terms_of"(text) IS 'The stems of a text, and its pairs of Chinese, Japanese or Korean characters.';

REVOKE ALL ON FUNCTION "private"."terms_of"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."terms_of"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."terms_of"(text) TO "postgres";
