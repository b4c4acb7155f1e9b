CREATE OR REPLACE FUNCTION public.admin_traffic()
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  SET jit TO 'off'
  AS $function$
declare
  c_days constant integer := 30;
  c_top constant integer := 10;
begin
  perform private.require_admin();
  return jsonb_build_object('days', c_days) || (
    select jsonb_object_agg(k || 's', array(
      select jsonb_build_object('name', name, 'count', total, 'title', case k when 'page' then private.page_title(name) end)
      from (
        select name, sum(count) as total from public.traffic_daily_stats
        where kind = k and day > private.today() - c_days group by name order by total desc, name limit c_top) top
      order by total desc, name))
    from unnest('{page,referrer}'::text[]) k);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_traffic"() TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_traffic"() TO "service_role";

REVOKE ALL ON FUNCTION "public"."admin_traffic"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_traffic"() TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_traffic"() FROM PUBLIC, "anon";
