CREATE OR REPLACE FUNCTION public.get_safety_figures()
  RETURNS jsonb
  LANGUAGE sql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
  with drafts as (select id from public.tools where is_draft)
  select jsonb_build_object(
    'total', count(*),
    'verified', count(*) filter (where verdict = 'verified'),
    'unchecked', count(*) filter (where verdict = 'unchecked'),
    'unsafe', count(*) filter (where verdict = 'unsafe'),
    'overridden', count(*) filter (where is_overridden),
    'scanned_this_week', (
      select count(distinct tool_id) from public.url_safety_scans
      where scan_type <> 'ADMIN_OVERRIDE' and scanned_at > now() - interval '7 days' and tool_id not in (table drafts)))
  from private.verdicts where discontinued_at is null and id not in (table drafts)
$function$;

GRANT EXECUTE ON FUNCTION "public"."get_safety_figures"() TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."get_safety_figures"() TO "service_role";

REVOKE ALL ON FUNCTION "public"."get_safety_figures"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."get_safety_figures"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."get_safety_figures"() TO "postgres";
