CREATE OR REPLACE FUNCTION private.has_outgoing()
  RETURNS boolean
  LANGUAGE sql
  STABLE
  SET search_path TO ''
  AS $function$
  select exists (select from private.channels c where private.notices_are_due(c))
    or exists (
      select from private.outbox o where sent_at is null and due_at <= now() and private.is_waiting(o) and private.is_free(o))
$function$;

REVOKE ALL ON FUNCTION "private"."has_outgoing"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."has_outgoing"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."has_outgoing"() TO "postgres";
