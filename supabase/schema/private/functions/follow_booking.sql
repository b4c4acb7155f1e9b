CREATE OR REPLACE FUNCTION private.follow_booking()
  RETURNS TRIGGER
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  if not private.is_moving_rows() then
    perform private.show_next_booking(id) from (select old.tool_id union select new.tool_id) tools (id) where id is not null;
  end if;
  return null;
end
$function$;

REVOKE ALL ON FUNCTION "private"."follow_booking"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."follow_booking"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."follow_booking"() TO "postgres";
