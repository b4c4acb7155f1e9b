CREATE OR REPLACE FUNCTION private.category_facets (
  p_facets text[]
)
  RETURNS text[]
  LANGUAGE plpgsql
  IMMUTABLE
  SET search_path TO ''
  AS $function$
begin
  return array(select facet from unnest(p_facets) facet where starts_with(facet, 'category:'));
end
$function$;

COMMENT ON FUNCTION "private"."category_facets"(text[]) IS 'Of what a request asks for, a tool needs any one of these. Documents do not name parents, so a new parent rewrites none.';

REVOKE ALL ON FUNCTION "private"."category_facets"(text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."category_facets"(text[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."category_facets"(text[]) TO "postgres";
