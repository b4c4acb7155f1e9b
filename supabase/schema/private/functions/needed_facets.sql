CREATE OR REPLACE FUNCTION private.needed_facets (
  p_facets text[]
)
  RETURNS text[]
  LANGUAGE plpgsql
  IMMUTABLE
  SET search_path TO ''
  AS $function$
begin
  return array(select facet from unnest(p_facets) facet where not starts_with(facet, 'category:'));
end
$function$;

COMMENT ON FUNCTION "private"."needed_facets"(text[]) IS 'Of what a request asks for, a tool needs all of these.';

REVOKE ALL ON FUNCTION "private"."needed_facets"(text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."needed_facets"(text[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."needed_facets"(text[]) TO "postgres";
