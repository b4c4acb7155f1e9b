CREATE OR REPLACE FUNCTION private.is_free (
  o private.outbox
)
  RETURNS boolean
  LANGUAGE sql
  STABLE
  SET search_path TO ''
  AS $function$
  select o.sent_at is null and coalesce(o.taken_until, now()) <= now()
$function$;

COMMENT ON FUNCTION "private"."is_free"(private.outbox) IS 'Neither sent nor being sent.';

REVOKE ALL ON FUNCTION "private"."is_free"(private.outbox) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."is_free"(private.outbox) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."is_free"(private.outbox) TO "postgres";
