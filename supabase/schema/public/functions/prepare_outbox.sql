CREATE OR REPLACE FUNCTION public.prepare_outbox (
  p_channel   text,
  p_is_set_up boolean,
  p_obstacle  text    DEFAULT NULL::text
)
  RETURNS void
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  c private.channels;
begin
  -- Two runs gather one after the other. A form's insert takes a weaker lock, and does not wait.
  select * into c from private.channels where name = p_channel for no key update;
  if not p_is_set_up then
    -- So that setting it up later brings no backlog.
    delete from private.notices where channel = p_channel;
  elsif private.notices_are_due(c) then
    perform private.gather_notices(p_channel);
  end if;
  update private.outbox o set error = left(p_obstacle, 300), due_at = now() + interval '1 hour'
  where p_obstacle is not null and channel = p_channel and sent_at is null and due_at <= now()
    and private.is_waiting(o) and private.is_free(o);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."prepare_outbox"(text, boolean, text) TO "service_role";

COMMENT ON FUNCTION "public"."prepare_outbox"(text, boolean, text) IS 'p_obstacle says why nothing can even be tried, such as offline mode. What waits is then looked at again in an hour.';

REVOKE ALL ON FUNCTION "public"."prepare_outbox"(text, boolean, text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."prepare_outbox"(text, boolean, text) TO "postgres";

REVOKE ALL ON FUNCTION "public"."prepare_outbox"(text, boolean, text) FROM PUBLIC, "anon", "authenticated";
