CREATE OR REPLACE FUNCTION private.end_moved_claims()
  RETURNS TRIGGER
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  perform private.end_claim(c, 'moved') from private.claims c
  where tool_id = new.id and status = 'active' and not private.is_at_domain_of(new.url, email);
  return null;
end
$function$;

REVOKE ALL ON FUNCTION "private"."end_moved_claims"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."end_moved_claims"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."end_moved_claims"() TO "postgres";
