CREATE OR REPLACE FUNCTION private.fits_filters (
  p_filters jsonb
)
  RETURNS text
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
begin
  return (select '(' || coalesce(string_agg(private.fits(key, value), ' and '), 'true') || ')' from jsonb_each_text(p_filters));
end
$function$;

REVOKE ALL ON FUNCTION "private"."fits_filters"(jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."fits_filters"(jsonb) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."fits_filters"(jsonb) TO "postgres";
