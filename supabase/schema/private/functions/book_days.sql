CREATE OR REPLACE FUNCTION private.book_days (
  p_tool_id   integer,
  p_starts_on date,
  p_ends_on   date,
  p_replaced  integer
)
  RETURNS void
  LANGUAGE plpgsql
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  SET jit TO 'off'
  AS $function$
declare
  -- Switched off and on again, or extended after its end, it is still the same booking.
  v_id integer := coalesce(p_replaced, (
    select max(id) from public.sponsor_bookings
    where tool_id = p_tool_id and starts_on is not distinct from p_starts_on and case
      when ends_on is not distinct from p_ends_on then ends_on is not null or stopped_on = private.today()
      else stopped_on is null and starts_on is not null end));
begin
  -- The first release never refused days, so what it booked for later gives way. What was sold does not.
  update public.sponsor_bookings set stopped_on = private.today()
  where tool_id = p_tool_id and id <> v_id and stopped_on is null and buyer_id is null and price is null
    and greatest(first_day, p_starts_on, private.today()) <= least(ends_on, p_ends_on, 'infinity');
  if v_id is not null and not private.has_figures_outside(v_id, p_starts_on, p_ends_on) then
    update public.sponsor_bookings set starts_on = p_starts_on, ends_on = p_ends_on, stopped_on = null where id = v_id;
    return;
  end if;
  update public.sponsor_bookings set stopped_on = private.today() where id = p_replaced;
  insert into public.sponsor_bookings (tool_id, starts_on, ends_on)
  select p_tool_id, p_starts_on, p_ends_on where v_id is null or (p_ends_on < private.today()) is not true;
end
$function$;

COMMENT ON FUNCTION "private"."book_days"(integer, date, date, integer) IS 'Moves the replaced booking to these days. If its figures would fall outside them, it ends and a new one is made.';

REVOKE ALL ON FUNCTION "private"."book_days"(integer, date, date, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."book_days"(integer, date, date, integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."book_days"(integer, date, date, integer) TO "postgres";
