CREATE OR REPLACE FUNCTION private.booking_on (
  p_tool_id integer,
  p_day     date
)
  RETURNS integer
  LANGUAGE plpgsql
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  SET jit TO 'off'
  AS $function$
declare
  c_longest_gap constant integer := 7;
  b public.sponsor_bookings;
begin
  select * into b from public.sponsor_bookings
  where tool_id = p_tool_id and p_day between coalesce(starts_on, '-infinity') and least(ends_on, stopped_on, 'infinity')
  order by first_day > p_day, stopped_on is not null, id desc limit 1;
  if found then
    update public.sponsor_bookings set first_day = p_day where id = b.id and first_day > p_day;
    return b.id;
  end if;

  -- The first release forgot a sponsorship's dates, so a run of days with figures stands for one.
  update public.sponsor_bookings
  set starts_on = least(starts_on, p_day), ends_on = greatest(ends_on, p_day), stopped_on = greatest(ends_on, p_day)
  where id = (
    select max(id) from public.sponsor_bookings
    where tool_id = p_tool_id and stopped_on = ends_on and buyer_id is null
      and p_day between starts_on - c_longest_gap and ends_on + c_longest_gap)
  returning * into b;
  if not found then
    insert into public.sponsor_bookings (tool_id, starts_on, ends_on, stopped_on)
    values (p_tool_id, p_day, p_day, p_day) returning * into b;
  end if;
  return b.id;
end
$function$;

COMMENT ON FUNCTION "private"."booking_on"(integer, date) IS 'The booking that a tool''s figures of that day belong to.';

REVOKE ALL ON FUNCTION "private"."booking_on"(integer, date) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."booking_on"(integer, date) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."booking_on"(integer, date) TO "postgres";
