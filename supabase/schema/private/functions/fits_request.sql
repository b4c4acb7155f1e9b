CREATE OR REPLACE FUNCTION private.fits_request (
  r private.request
)
  RETURNS text
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
begin
  return (
    select '(' || coalesce(string_agg(private.fits(filter, value), ' and '), 'true') || ')'
    from jsonb_to_recordset(r.understood) facts (filter text, value text) where filter is not null);
end
$function$;

REVOKE ALL ON FUNCTION "private"."fits_request"(private.request) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."fits_request"(private.request) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."fits_request"(private.request) TO "postgres";
