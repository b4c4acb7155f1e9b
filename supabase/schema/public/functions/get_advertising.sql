CREATE OR REPLACE FUNCTION public.get_advertising()
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  c_days constant integer := 30;
begin
  return jsonb_build_object(
    'offers', to_jsonb(array(select to_jsonb(o) - 'place' from public.sponsor_offers o order by place)),
    -- Whole days, so that the figure does not fall each midnight.
    'traffic', case when exists (select from public.advertise_settings where shows_traffic) then (
      select jsonb_build_object('days', c_days, 'visits', coalesce(sum(visits), 0),
        'tools', private.listed_count(), 'sponsors', cardinality(private.running_sponsors()))
      from public.visit_daily_stats where day between private.today() - c_days and private.today() - 1) end);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."get_advertising"() TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."get_advertising"() TO "service_role";

REVOKE ALL ON FUNCTION "public"."get_advertising"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."get_advertising"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."get_advertising"() TO "postgres";
