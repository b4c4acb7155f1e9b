CREATE OR REPLACE FUNCTION private.words_needed (
  p_terms private.search_term[]
)
  RETURNS integer
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  c_common constant real := 0.02;
begin
  return (
    select case
      -- A word that no tool has may be a detail ("a logo for my bakery"), but not if it is no word at all.
      when bool_or(tools = 0 and word ~ '[b-df-hj-np-tv-xz]{5}|^[b-df-hj-np-tv-z]{4,}$|([a-z])\1\1|q[^u]|^(?=.*\d).{5,}$'
        and not private.is_real_word(word)) then null
      when bool_or(is_topic) then 1
      when avg((tools > 0)::integer) >= 0.5 and max(tools) >= c_common * private.listed_count() then 1
      else greatest(ceil(count(*) / 2.0), 2)
    end
    from unnest(p_terms));
end
$function$;

COMMENT ON FUNCTION "private"."words_needed"(private.search_term[]) IS 'How many of these words make a partial match, or null if none does. One is enough only if they speak of something that tools do.';

REVOKE ALL ON FUNCTION "private"."words_needed"(private.search_term[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."words_needed"(private.search_term[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."words_needed"(private.search_term[]) TO "postgres";
