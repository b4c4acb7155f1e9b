CREATE OR REPLACE FUNCTION public.take_outgoing (
  p_channel text
)
  RETURNS jsonb
  LANGUAGE sql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
  -- Held for longer than a hosted function may live.
  update private.outbox set taken_until = now() + interval '7 minutes', attempts = attempts + 1
  where id = (
    select id from private.outbox o
    -- One that was never tried has no failure to wait out.
    where channel = p_channel and sent_at is null and (due_at <= now() or attempts = 0)
      and private.is_waiting(o) and private.is_free(o)
    order by attempts, created_at limit 1 for update skip locked)
  returning jsonb_build_object('id', id, 'recipient', recipient, 'kind', kind, 'data', data)
$function$;

GRANT EXECUTE ON FUNCTION "public"."take_outgoing"(text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."take_outgoing"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."take_outgoing"(text) TO "postgres";

REVOKE ALL ON FUNCTION "public"."take_outgoing"(text) FROM PUBLIC, "anon", "authenticated";
