CREATE OR REPLACE FUNCTION public.count_sitemap_tools()
  RETURNS integer
  LANGUAGE sql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
  select ((select count(*) from public.tools where listed) - (
    select count(*) from public.tools where listed and description = '' and coalesce(btrim(detailed_description), '') = ''))::integer
$function$;

GRANT EXECUTE ON FUNCTION "public"."count_sitemap_tools"() TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."count_sitemap_tools"() TO "service_role";

REVOKE ALL ON FUNCTION "public"."count_sitemap_tools"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."count_sitemap_tools"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."count_sitemap_tools"() TO "postgres";
