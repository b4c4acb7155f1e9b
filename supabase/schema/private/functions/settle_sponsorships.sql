CREATE OR REPLACE FUNCTION private.settle_sponsorships (
  p_tool_ids integer[] DEFAULT NULL::integer[]
)
  RETURNS void
  LANGUAGE plpgsql
  SET search_path TO ''
  AS $function$
declare
  v_id integer;
begin
  for v_id in
    select id from (select id from public.tools where sponsored union select tool_id from public.sponsor_bookings) booked
    where id = any (p_tool_ids) or (p_tool_ids is null and id is not null) order by id
  loop
    perform private.adopt_sponsorship(v_id);
    perform private.show_next_booking(v_id);
  end loop;
end
$function$;

COMMENT ON FUNCTION "private"."settle_sponsorships"(integer[]) IS 'Makes columns and bookings agree, for tools that came from the trash or a backup.';

REVOKE ALL ON FUNCTION "private"."settle_sponsorships"(integer[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."settle_sponsorships"(integer[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."settle_sponsorships"(integer[]) TO "postgres";
