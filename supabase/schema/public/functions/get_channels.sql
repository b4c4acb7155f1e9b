CREATE OR REPLACE FUNCTION public.get_channels()
  RETURNS jsonb
  LANGUAGE sql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
  select jsonb_object_agg(name, jsonb_build_object(
    'pace', pace, 'digestHour', digest_hour, 'mutedKinds', muted_kinds, 'recipient', recipient,
    'destination', destination, 'sealedSecret', sealed_secret))
    || jsonb_build_object('ownerEmail', (select email from private.owner))
  from private.channels
$function$;

GRANT EXECUTE ON FUNCTION "public"."get_channels"() TO "service_role";

REVOKE ALL ON FUNCTION "public"."get_channels"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."get_channels"() TO "postgres";

REVOKE ALL ON FUNCTION "public"."get_channels"() FROM PUBLIC, "anon", "authenticated";
