CREATE OR REPLACE FUNCTION private.show_next_booking (
  p_tool_id integer
)
  RETURNS void
  LANGUAGE plpgsql
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  SET jit TO 'off'
  AS $function$
declare
  b public.sponsor_bookings := private.next_booking(p_tool_id);
  t public.tools := (select tool from public.tools tool where id = p_tool_id);
begin
  if b.id is not null then
    if (t.sponsored, t.sponsor_starts_on, t.sponsor_ends_on) is distinct from (true, b.starts_on, b.ends_on) then
      update public.tools set sponsored = true, sponsor_starts_on = b.starts_on, sponsor_ends_on = b.ends_on where id = t.id;
    end if;
  -- One that has run its course stays in the columns, as it always did.
  elsif t.sponsored and not exists (
    select from public.sponsor_bookings
    where tool_id = t.id and stopped_on is null and (starts_on, ends_on) is not distinct from (t.sponsor_starts_on, t.sponsor_ends_on))
  then
    update public.tools set sponsored = false, sponsor_starts_on = null, sponsor_ends_on = null where id = t.id;
  end if;
end
$function$;

REVOKE ALL ON FUNCTION "private"."show_next_booking"(integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."show_next_booking"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."show_next_booking"(integer) TO "postgres";
