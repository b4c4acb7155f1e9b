CREATE OR REPLACE FUNCTION private.why_it_matches (
  d       private.search_documents,
  p_found private.search_result
)
  RETURNS text
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  v_words text[] := array(select word from unnest(p_found.terms) where d.words @@ any_form);
begin
  return case
    when cardinality(v_words) = cardinality(p_found.terms) and v_words <> '{}' then 'Matches: ' || array_to_string(v_words, ', ')
    when d.literal like all (p_found.patterns) then format('Contains “%s”', p_found.text)
    when v_words <> '{}' then format('Matches %s of %s words', cardinality(v_words), cardinality(p_found.terms))
  end;
end
$function$;

REVOKE ALL ON FUNCTION "private"."why_it_matches"(private.search_documents, private.search_result) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."why_it_matches"(private.search_documents, private.search_result) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."why_it_matches"(private.search_documents, private.search_result) TO "postgres";
