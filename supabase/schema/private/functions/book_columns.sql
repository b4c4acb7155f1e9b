CREATE OR REPLACE FUNCTION private.book_columns()
  RETURNS TRIGGER
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_id integer := (private.next_booking(new.id)).id;
begin
  if private.is_moving_rows() then
    return null;
  elsif new.sponsored then
    perform private.book_days(new.id, new.sponsor_starts_on, new.sponsor_ends_on, v_id);
  else
    update public.sponsor_bookings set stopped_on = private.today() where id = v_id;
  end if;
  perform private.show_next_booking(new.id) where (private.next_booking(new.id)).id is not null;
  return null;
end
$function$;

REVOKE ALL ON FUNCTION "private"."book_columns"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."book_columns"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."book_columns"() TO "postgres";
