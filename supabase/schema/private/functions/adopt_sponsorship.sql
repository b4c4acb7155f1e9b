CREATE OR REPLACE FUNCTION private.adopt_sponsorship (
  p_tool_id integer
)
  RETURNS void
  LANGUAGE plpgsql
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  SET jit TO 'off'
  AS $function$
begin
  insert into public.sponsor_bookings (tool_id, starts_on, ends_on)
  select id, sponsor_starts_on, sponsor_ends_on from public.tools
  where id = p_tool_id and sponsored and not exists (select from public.sponsor_bookings where tool_id = p_tool_id);
end
$function$;

COMMENT ON FUNCTION "private"."adopt_sponsorship"(integer) IS 'Books what the columns say of a tool that is older than bookings.';

REVOKE ALL ON FUNCTION "private"."adopt_sponsorship"(integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."adopt_sponsorship"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."adopt_sponsorship"(integer) TO "postgres";
