CREATE OR REPLACE FUNCTION private.fact_bits (
  p_facets text[]
)
  RETURNS bigint
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
begin
  return (select coalesce(sum(flag), 0) from private.filter_bits() where private.facet(filter, option) = any (p_facets));
end
$function$;

REVOKE ALL ON FUNCTION "private"."fact_bits"(text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."fact_bits"(text[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."fact_bits"(text[]) TO "postgres";
