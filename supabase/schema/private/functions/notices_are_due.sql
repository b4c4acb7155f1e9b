CREATE OR REPLACE FUNCTION private.notices_are_due (
  c private.channels
)
  RETURNS boolean
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  c_daily_at_once constant integer := 10;
  c_gap_after_those constant interval := '1 hour';
  v_hour interval := c.digest_hour * interval '1 hour';
  v_oldest timestamptz := (select min(created_at) from private.notices where channel = c.name);
begin
  -- While one waits the next are held back, or a server that comes back would deliver a pile.
  if v_oldest is null or exists (
    select from private.outbox o where kind = 'notices' and channel = c.name and private.is_waiting(o)
  ) then
    return false;
  end if;
  if c.pace = 'daily' then
    return v_oldest < date_trunc('day', now() - v_hour, 'UTC') + v_hour;
  end if;
  return (
    select count(*) < c_daily_at_once or max(created_at) <= now() - c_gap_after_those
    from private.outbox where kind = 'notices' and channel = c.name and created_at > now() - interval '1 day');
end
$function$;

REVOKE ALL ON FUNCTION "private"."notices_are_due"(private.channels) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."notices_are_due"(private.channels) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."notices_are_due"(private.channels) TO "postgres";
