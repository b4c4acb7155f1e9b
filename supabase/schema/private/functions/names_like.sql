CREATE OR REPLACE FUNCTION private.names_like (
  p_text text
)
  RETURNS text[]
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  v_key text := array_to_string(array_remove(private.search_tokens(p_text), ','), '');
begin
  return array(
    select name_key from private.search_documents
    where v_key <> '' and name_key between v_key and v_key || case when length(v_key) >= 5 then '{' else '' end
    order by name_key limit 10);
end
$function$;

COMMENT ON FUNCTION "private"."names_like"(text) IS 'The keys of the names that are this text, however it is joined or split, or that start with five letters or more of it.';

REVOKE ALL ON FUNCTION "private"."names_like"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."names_like"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."names_like"(text) TO "postgres";
