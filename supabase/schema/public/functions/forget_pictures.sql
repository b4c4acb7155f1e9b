CREATE OR REPLACE FUNCTION public.forget_pictures (
  p_names text[]
)
  RETURNS void
  LANGUAGE sql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
  delete from private.pictures where name = any (p_names) and leaving_until is not null
$function$;

GRANT EXECUTE ON FUNCTION "public"."forget_pictures"(text[]) TO "service_role";

REVOKE ALL ON FUNCTION "public"."forget_pictures"(text[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."forget_pictures"(text[]) TO "postgres";

REVOKE ALL ON FUNCTION "public"."forget_pictures"(text[]) FROM PUBLIC, "anon", "authenticated";
