CREATE OR REPLACE FUNCTION private.follow_figures()
  RETURNS TRIGGER
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  SET jit TO 'off'
  AS $function$
begin
  if private.is_moving_rows() and new.is_booked then
    return null;
  end if;
  if (old.tool_id, old.day) = (new.tool_id, new.day) then
    perform private.book_figures(new.tool_id, new.day, new.impressions - old.impressions, new.clicks - old.clicks);
    return null;
  end if;
  if tg_op <> 'INSERT' then
    delete from public.booking_daily_stats
    where day = old.day and booking_id in (select id from public.sponsor_bookings where tool_id = old.tool_id);
  end if;
  if tg_op <> 'DELETE' then
    perform private.book_figures(new.tool_id, new.day, new.impressions, new.clicks);
    update public.sponsor_daily_stats set is_booked = true where day = new.day and tool_id = new.tool_id;
  end if;
  return null;
end
$function$;

REVOKE ALL ON FUNCTION "private"."follow_figures"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."follow_figures"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."follow_figures"() TO "postgres";
