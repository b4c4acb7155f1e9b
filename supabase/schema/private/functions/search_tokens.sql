CREATE OR REPLACE FUNCTION private.search_tokens (
  p_text text
)
  RETURNS text[]
  LANGUAGE plpgsql
  IMMUTABLE
  SET search_path TO ''
  AS $function$
declare
  -- An address stands for its name.
  v_text text := coalesce(
    substring(p_text from '^(?:https?://(?:www\.)?|www\.)([\w.-]+)\.\w+(?:[/?#]\S*)?$'),
    substring(p_text from '^([\w-]+)\.(?:com|org|net|io|co|app|dev)/?$'),
    regexp_replace(p_text, '(?<=[a-z])(n''t|''(s|m|d|re|ve|ll))\M', '', 'g'));
begin
  return array(
    select case when part[1] ~ '^[,.;:!?()-]$' then ',' else part[1] end
    from regexp_matches(v_text,
      '\m[a-z]\+\+|\m[a-z]#|(?<![\w.])\.[a-z]{2,}|[\u3040-\u9fff\uac00-\ud7af]+|[,;!?()]|[.:](?= )|(?<= )-(?= )'
      '|[^\u0001-/:-@\[-`{-\u00bf\u2000-\u2bff\u3000-\u9fff\uac00-\ud7af\ufe00-\uff65\U0001f000-\U0001faff]+', 'g') part);
end
$function$;

COMMENT ON FUNCTION "private"."search_tokens"(text) IS 'The words of a folded text, with a comma where a clause ends. "c++", ".net" and a run of Chinese are each one word.';

REVOKE ALL ON FUNCTION "private"."search_tokens"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."search_tokens"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."search_tokens"(text) TO "postgres";
