CREATE OR REPLACE FUNCTION public.get_overview()
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  return jsonb_build_object(
    'tool_count', private.listed_count(),
    'categories', (
      select coalesce(jsonb_agg(jsonb_strip_nulls(to_jsonb(c) - 'ordinality') || jsonb_build_object('icon', icon) order by ordinality), '[]')
      from private.listed_categories() with ordinality c),
    'featured', private.tool_cards(private.featured_ids()),
    'trending', public.get_trending('week'),
    'top_countries', private.top_countries()) || public.get_site();
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."get_overview"() TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."get_overview"() TO "service_role";

COMMENT ON FUNCTION "public"."get_overview"() IS 'The header, the footer and the top of the home page share this reply, so no page needs a third request.';

REVOKE ALL ON FUNCTION "public"."get_overview"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."get_overview"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."get_overview"() TO "postgres";
