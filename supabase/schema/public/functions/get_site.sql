CREATE OR REPLACE FUNCTION public.get_site()
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  return jsonb_build_object(
    'site', (select coalesce(jsonb_object_agg(name, value), '{}') from public.site_settings),
    'texts', (
      select coalesce(jsonb_object_agg(name, jsonb_build_object('updated_at', updated_at, 'is_edited', body is not null)), '{}')
      from public.site_texts),
    'theme', (select coalesce(jsonb_object_agg(name, value), '{}') from public.app_theme));
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."get_site"() TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."get_site"() TO "service_role";

COMMENT ON FUNCTION "public"."get_site"() IS 'It says which texts are edited, so that a page with the default asks for nothing.';

REVOKE ALL ON FUNCTION "public"."get_site"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."get_site"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."get_site"() TO "postgres";
