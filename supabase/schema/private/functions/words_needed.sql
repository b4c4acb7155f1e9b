CREATE OR REPLACE FUNCTION private.words_needed (
  p_terms  private.search_term[],
  p_tokens text[]
)
  RETURNS integer
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  c_common constant real := 0.02;
  v_asks boolean := p_tokens && '{i,im,we,my,our,me,us,need,want,what,which,how,best,for,tool,tools,app,ai}';
begin
  return (
    select case
      -- A word that no tool has may be a detail ("a logo for my bakery"), but not if it is no word at all.
      when bool_or(tools = 0 and word ~ '[b-df-hj-np-tv-xz]{5}|^[b-df-hj-np-tv-z]{4,}$|([a-z])\1\1|q[^u]|^(?=.*\d).{5,}$'
        and not private.is_real_word(word)) then null
      when count(*) > 4 and not v_asks then 2
      when bool_or(is_topic) and (v_asks or avg((tools > 0)::integer) > 0.4 or max(tools) >= c_common * private.listed_count()) then 1
      when avg((tools > 0)::integer) >= 0.5 and max(tools) >= c_common * private.listed_count() then 1
      else greatest(ceil(count(*) / 2.0), 2)
    end
    from unnest(p_terms));
end
$function$;

COMMENT ON FUNCTION "private"."words_needed"(private.search_term[], text[]) IS 'How many of these words make a partial match, or null if none does. One is enough only if they speak of something that tools do.';

REVOKE ALL ON FUNCTION "private"."words_needed"(private.search_term[], text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."words_needed"(private.search_term[], text[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."words_needed"(private.search_term[], text[]) TO "postgres";
