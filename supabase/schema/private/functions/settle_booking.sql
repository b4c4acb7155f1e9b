CREATE OR REPLACE FUNCTION private.settle_booking()
  RETURNS TRIGGER
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  SET jit TO 'off'
  AS $function$
declare
  v_other public.sponsor_bookings;
begin
  if private.is_moving_rows() and new.first_day is not null then
    return new;
  end if;
  new.first_day := coalesce(new.starts_on, least(new.first_day, new.ends_on, private.today()));
  if new.tool_id is not null then
    -- The lock lets only one of two bookings for the same days through.
    select id, name, url into new.last_tool_id, new.tool_name, new.tool_url
    from public.tools where id = new.tool_id for no key update;
    v_other := private.clashing_booking(new, new.tool_id);
    perform private.require(v_other.id is null, format('%s is already booked from %s %s.',
      new.tool_name, to_char(v_other.first_day, 'Mon FMDD, YYYY'),
      coalesce('to ' || to_char(v_other.ends_on, 'Mon FMDD, YYYY'), 'with no end')), 'PT409');
  end if;
  return new;
end
$function$;

REVOKE ALL ON FUNCTION "private"."settle_booking"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."settle_booking"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."settle_booking"() TO "postgres";
