CREATE OR REPLACE FUNCTION public.save_channel (
  p_name          text,
  p_pace          text,
  p_digest_hour   integer,
  p_muted_kinds   text[],
  p_recipient     text    DEFAULT NULL::text,
  p_destination   jsonb   DEFAULT NULL::jsonb,
  p_sealed_secret text    DEFAULT NULL::text
)
  RETURNS void
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_is_silent boolean := p_pace = 'off' or (p_name = 'webhook' and p_destination is null);
begin
  update private.channels
  set (pace, digest_hour, muted_kinds, recipient, destination, sealed_secret)
    = (p_pace, p_digest_hour, p_muted_kinds, p_recipient, p_destination, p_sealed_secret)
  where name = p_name;
  perform private.require(found, 'There is no such channel.');

  delete from private.notices where channel = p_name and (v_is_silent or kind = any (p_muted_kinds));
  delete from private.outbox o where v_is_silent and channel = p_name and kind = 'notices' and private.is_free(o);
  -- What went wrong may just have been mended.
  update private.outbox set due_at = now() where channel = p_name and sent_at is null;
  -- The log says that they changed, and never what they are.
  perform private.audit('changed', 'setting', 1, private.audit_items(array['notifications by ' || p_name]));
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."save_channel"(text, text, integer, text[], text, jsonb, text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."save_channel"(text, text, integer, text[], text, jsonb, text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."save_channel"(text, text, integer, text[], text, jsonb, text) TO "postgres";

REVOKE ALL ON FUNCTION "public"."save_channel"(text, text, integer, text[], text, jsonb, text) FROM PUBLIC, "anon", "authenticated";
