CREATE OR REPLACE FUNCTION public.admin_sponsor_report (
  p_from   date,
  p_to     date,
  p_limit  integer DEFAULT 10,
  p_offset integer DEFAULT 0
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  perform private.require_admin();
  perform private.require(p_from <= p_to, 'The period cannot end before it starts.');
  perform private.require(p_limit between 1 and 1000 and p_offset >= 0, 'Ask for 1 to 1,000 rows.');
  return (
    with figures as (
      select booking_id, sum(impressions) as impressions, sum(clicks) as clicks
      from public.booking_daily_stats where day between p_from and p_to group by booking_id),
    bookings as (
      select b as booking, f.impressions, f.clicks, is_shown or status <> 'ended' as sponsored, status
      from public.sponsor_bookings b
      left join figures f on f.booking_id = b.id
      left join public.tools t on t.id = b.tool_id,
      private.booking_status(b) status,
      coalesce(t.sponsored and b.stopped_on is null and b.ends_on = t.sponsor_ends_on, false) is_shown
      where status <> 'ended' or is_shown or f.booking_id is not null
        or (least(b.first_day, b.stopped_on) <= p_to and least(b.ends_on, b.stopped_on) >= p_from))
    select private.paging(count(*), p_offset::bigint / p_limit + 1, p_limit) || jsonb_build_object(
      'impressions', coalesce(sum(impressions), 0), 'clicks', coalesce(sum(clicks), 0),
      'sponsors', to_jsonb(array(
        select private.describe_booking(booking) || jsonb_build_object(
          'id', (booking).last_tool_id, 'url', (booking).tool_url, 'is_deleted', (booking).tool_id is null,
          'sponsored', sponsored, 'starts_on', (booking).starts_on,
          'buyer', (select jsonb_build_object('id', id, 'name', name) from public.sponsor_buyers where id = (booking).buyer_id),
          'impressions', coalesce(impressions, 0), 'clicks', coalesce(clicks, 0))
        from bookings
        order by array_position('{running,scheduled,ended}', status), lower((booking).tool_name), (booking).first_day, (booking).id
        limit p_limit offset p_offset)))
    from bookings);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_sponsor_report"(date, date, integer, integer) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_sponsor_report"(date, date, integer, integer) TO "service_role";

COMMENT ON FUNCTION "public"."admin_sponsor_report"(date, date, integer, integer) IS 'A row for each booking that is open, or had days in the period. `id` is its tool''s.';

REVOKE ALL ON FUNCTION "public"."admin_sponsor_report"(date, date, integer, integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_sponsor_report"(date, date, integer, integer) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_sponsor_report"(date, date, integer, integer) FROM PUBLIC, "anon";
