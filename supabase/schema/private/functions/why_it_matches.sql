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
  v_asked integer;
  v_has_all boolean;
  v_words text[];
begin
  select count(*) filter (where is_task or is_found), array_agg(word) filter (where is_found), bool_and(is_found or not is_task)
  into v_asked, v_words, v_has_all
  from unnest(p_found.terms), coalesce(nullif(d.words @@ any_form, false), d.literal like pattern, false) is_found
  where is_task or is_topic;
  return case
    when d.name_key = replace(private.only_words(p_found.text), ' ', '') and d.name_key <> '' then 'Matches the name'
    when v_has_all then 'Matches: ' || array_to_string(v_words, ', ')
    when d.literal like all (p_found.patterns) then format('Contains “%s”', p_found.text)
    when v_words is not null then format('Matches %s of %s words: %s', cardinality(v_words), v_asked, array_to_string(v_words, ', '))
    when d.words @@ p_found.query then 'Matches the name'
  end;
end
$function$;

REVOKE ALL ON FUNCTION "private"."why_it_matches"(private.search_documents, private.search_result) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."why_it_matches"(private.search_documents, private.search_result) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."why_it_matches"(private.search_documents, private.search_result) TO "postgres";
