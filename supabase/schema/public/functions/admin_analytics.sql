CREATE OR REPLACE FUNCTION public.admin_analytics()
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  SET plan_cache_mode TO 'force_custom_plan'
  SET jit TO 'off'
  AS $function$
declare
  c_days constant integer := 30;
  c_top constant integer := 5;
  v_first date := private.today() - (c_days - 1);
  v_per_day integer;
  v_top_tools jsonb;
  v_is_sure boolean;
begin
  perform private.require_admin();
  foreach v_per_day in array '{30,300,null}'::integer[] loop
    select coalesce(jsonb_agg(jsonb_build_object('id', t.id, 'name', t.name, 'views', s.views) order by s.views desc, t.id), '[]'),
      bool_and(0.3 * s.views > bound) and (count(*) = c_top or min(bound) < 0)
    into v_top_tools, v_is_sure
    from (select * from private.busiest_tools(v_first, v_per_day) where views > 0 order by views desc, tool_id limit c_top) s
    join public.tools t on t.id = s.tool_id;
    exit when v_is_sure;
  end loop;

  return jsonb_build_object(
    'catalogue', (
      select jsonb_build_object(
        'tools', count(*),
        'featured', count(*) filter (where featured),
        'sponsored', count(*) filter (where sponsored),
        'verified', count(*) filter (where safety_verdict = 'verified' and coalesce(safety_expires_at > now(), true)),
        'unsafe', count(*) filter (where safety_verdict = 'unsafe'),
        'views', coalesce(sum(views), 0) + (select coalesce(sum(views), 0) from private.gone_tool_stats))
      from public.tools),
    'clicks_today', (
      select count(*) from public.tool_clicks where created_at >= private.today()::timestamp at time zone 'utc')
      + (select coalesce(sum(last_clicks), 0) from private.gone_tool_stats where deleted_on = private.today()),
    'days', (
      select jsonb_agg(jsonb_build_object(
        'day', day, 'visits', coalesce(visits, 0), 'submissions', coalesce(submissions, 0),
        'views', coalesce(live.views, 0) + coalesce(gone.views, 0),
        'clicks', coalesce(live.clicks, 0) + coalesce(gone.clicks, 0)) order by day)
      from (select v_first + n as day from generate_series(0, c_days - 1) as n) d
      left join public.visit_daily_stats using (day)
      left join public.submission_daily_stats using (day)
      left join (
        select s.day, sum(s.views) as views, sum(s.clicks) as clicks
        from private.gone_tool_stats g, jsonb_to_recordset(g.days) s (day date, views integer, clicks integer)
        where g.deleted_on >= v_first group by s.day) gone using (day)
      cross join lateral (
        select sum(views) as views, sum(clicks) as clicks from public.tool_daily_stats s where s.day = d.day) live),
    'top_tools', v_top_tools,
    'top_categories', (
      select coalesce(jsonb_agg(to_jsonb(c) order by tools desc, name), '[]')
      from (
        select id, name, tool_count as tools from private.listed_categories()
        where tool_count > 0 order by tool_count desc, name limit c_top) c),
    'top_countries', private.top_countries());
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_analytics"() TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_analytics"() TO "service_role";

REVOKE ALL ON FUNCTION "public"."admin_analytics"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_analytics"() TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_analytics"() FROM PUBLIC, "anon";
