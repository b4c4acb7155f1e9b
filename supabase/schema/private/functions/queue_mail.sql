CREATE OR REPLACE FUNCTION private.queue_mail (
  p_to         text,
  p_kind       text,
  p_data       jsonb,
  p_useful_for interval DEFAULT '7 days'::interval
)
  RETURNS boolean
  LANGUAGE plpgsql
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  SET jit TO 'off'
  AS $function$
declare
  c_daily_per_mailbox constant integer := 5;
  c_daily constant integer := 500;
  v_has_room boolean;
begin
  -- One bare address: nothing that a header could read as a second one, a name or a comment.
  if (char_length(p_to) <= 254 and p_to ~ '^[^][:space:][:cntrl:]@<>(),;:"\\[]+@[^][:space:][:cntrl:]@<>(),;:"\\[]+$') is not true then
    return false;
  end if;
  perform pg_advisory_xact_lock(hashtext('outbox'));
  select count(*) < c_daily
    and count(*) filter (where private.mailbox_of(recipient) = private.mailbox_of(p_to)) < c_daily_per_mailbox
  into v_has_room from private.outbox where kind = p_kind and created_at > now() - interval '1 day';
  if v_has_room then
    insert into private.outbox (channel, recipient, kind, data, expires_at)
    values ('mail', p_to, p_kind, coalesce(p_data, '{}'), now() + p_useful_for);
  end if;
  return v_has_room;
end
$function$;

COMMENT ON FUNCTION "private"."queue_mail"(text, text, jsonb, interval) IS 'False, with nothing queued, for a malformed address or past a cap. Caps are per kind, so that a form cannot use up the room of the owner''s answers.';

REVOKE ALL ON FUNCTION "private"."queue_mail"(text, text, jsonb, interval) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."queue_mail"(text, text, jsonb, interval) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."queue_mail"(text, text, jsonb, interval) TO "postgres";
