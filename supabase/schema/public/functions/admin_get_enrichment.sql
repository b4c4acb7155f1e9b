CREATE OR REPLACE FUNCTION public.admin_get_enrichment()
  RETURNS jsonb
  LANGUAGE sql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
  select private.require_admin();
  select jsonb_build_object(
    'waiting', (select count(*) from private.site_readings where due_at <= now()),
    'model_problem', private.setting('model_problem'),
    'unread', (select count(*) from private.site_readings where problem is not null),
    'uncategorized', (select count(*) from public.tools where category_id is null and discontinued_at is null),
    'listed_uncategorized', (select count(*) from public.tools where category_id is null and discontinued_at is null and listed),
    'listed_undescribed', (select count(*) from public.tools where description = '' and listed),
    'drafts', (select count(*) from public.tools where is_draft and publish_on is null),
    'ready_ids', array(
      select id from public.tools
      where is_draft and publish_on is null and description <> '' and category_id is not null order by id));
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_get_enrichment"() TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_get_enrichment"() TO "service_role";

COMMENT ON FUNCTION "public"."admin_get_enrichment"() IS 'How far the catalogue is from complete. A draft is ready once it has a description and a category.';

REVOKE ALL ON FUNCTION "public"."admin_get_enrichment"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_get_enrichment"() TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_get_enrichment"() FROM PUBLIC, "anon";
