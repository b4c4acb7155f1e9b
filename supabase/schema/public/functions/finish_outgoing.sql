CREATE OR REPLACE FUNCTION public.finish_outgoing (
  p_id       uuid,
  p_error    text    DEFAULT NULL::text,
  p_is_final boolean DEFAULT false
)
  RETURNS void
  LANGUAGE sql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
  update private.outbox set
    taken_until = null, error = left(p_error, 300), due_at = now() + private.back_off(attempts),
    sent_at = case when p_error is null then now() end,
    refused_at = case when p_error is not null and p_is_final then now() end,
    data = case when p_error is null then '{}' else data end
  where id = p_id and sent_at is null
$function$;

GRANT EXECUTE ON FUNCTION "public"."finish_outgoing"(uuid, text, boolean) TO "service_role";

REVOKE ALL ON FUNCTION "public"."finish_outgoing"(uuid, text, boolean) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."finish_outgoing"(uuid, text, boolean) TO "postgres";

REVOKE ALL ON FUNCTION "public"."finish_outgoing"(uuid, text, boolean) FROM PUBLIC, "anon", "authenticated";
