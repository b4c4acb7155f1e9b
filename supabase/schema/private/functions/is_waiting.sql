CREATE OR REPLACE FUNCTION private.is_waiting (
  o private.outbox
)
  RETURNS boolean
  LANGUAGE sql
  STABLE
  SET search_path TO ''
  AS $function$
  select o.sent_at is null and o.refused_at is null and o.expires_at > now()
$function$;

REVOKE ALL ON FUNCTION "private"."is_waiting"(private.outbox) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."is_waiting"(private.outbox) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."is_waiting"(private.outbox) TO "postgres";
