CREATE OR REPLACE FUNCTION public.get_site_text (
  p_name text
)
  RETURNS jsonb
  LANGUAGE sql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
  select private.require(char_length(p_name) <= 100, 'There is no such text.');
  select jsonb_build_object('body', body, 'updated_at', updated_at) from (select) one left join public.site_texts on name = p_name
$function$;

GRANT EXECUTE ON FUNCTION "public"."get_site_text"(text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."get_site_text"(text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."get_site_text"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."get_site_text"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."get_site_text"(text) TO "postgres";
