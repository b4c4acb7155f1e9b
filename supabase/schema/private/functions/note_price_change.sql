CREATE OR REPLACE FUNCTION private.note_price_change()
  RETURNS TRIGGER
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  insert into public.price_changes
  values (new.id, private.today(), private.sourced_facts(old) -> 'starting_price', private.sourced_facts(new) -> 'starting_price')
  on conflict (tool_id, day) do update set to_price = excluded.to_price;
  delete from public.price_changes where tool_id = new.id and day = private.today() and from_price = to_price;
  return null;
end
$function$;

REVOKE ALL ON FUNCTION "private"."note_price_change"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."note_price_change"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."note_price_change"() TO "postgres";
