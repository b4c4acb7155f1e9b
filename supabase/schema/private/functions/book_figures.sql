CREATE OR REPLACE FUNCTION private.book_figures (
  p_tool_id     integer,
  p_day         date,
  p_impressions integer,
  p_clicks      integer
)
  RETURNS void
  LANGUAGE plpgsql
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  SET jit TO 'off'
  AS $function$
begin
  perform private.adopt_sponsorship(p_tool_id);
  insert into public.booking_daily_stats as s
  values (private.booking_on(p_tool_id, p_day), p_day, greatest(p_impressions, 0), greatest(p_clicks, 0))
  on conflict (booking_id, day) do update
  set impressions = greatest(s.impressions + p_impressions, 0), clicks = greatest(s.clicks + p_clicks, 0);
end
$function$;

REVOKE ALL ON FUNCTION "private"."book_figures"(integer, date, integer, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."book_figures"(integer, date, integer, integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."book_figures"(integer, date, integer, integer) TO "postgres";
