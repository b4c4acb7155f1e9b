CREATE OR REPLACE FUNCTION private.forget_affiliate_check()
  RETURNS TRIGGER
  LANGUAGE plpgsql
  SET search_path TO ''
  AS $function$
begin
  new.verdict := 'unchecked';
  new.reason := '';
  new.checked_at := null;
  new.due_at := now();
  return new;
end
$function$;

REVOKE ALL ON FUNCTION "private"."forget_affiliate_check"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."forget_affiliate_check"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."forget_affiliate_check"() TO "postgres";
