CREATE OR REPLACE FUNCTION public.release_sites (
  p_ids integer[]
)
  RETURNS void
  LANGUAGE sql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
  update private.site_readings set taken_until = null, due_at = now(), attempts = greatest(attempts - 1, 0)
  where tool_id = any (p_ids) and taken_until is not null
$function$;

GRANT EXECUTE ON FUNCTION "public"."release_sites"(integer[]) TO "service_role";

COMMENT ON FUNCTION "public"."release_sites"(integer[]) IS 'Gives back sites that were taken, when the trouble was this server''s own.';

REVOKE ALL ON FUNCTION "public"."release_sites"(integer[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."release_sites"(integer[]) TO "postgres";

REVOKE ALL ON FUNCTION "public"."release_sites"(integer[]) FROM PUBLIC, "anon", "authenticated";
