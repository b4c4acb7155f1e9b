CREATE OR REPLACE FUNCTION private.count_listed()
  RETURNS TRIGGER
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  if tg_op = 'UPDATE' then
    perform private.add_to_listing_counts(array(
      select to_jsonb(old) || '{"change": -1}' where old.listed union all select to_jsonb(new) || '{"change": 1}' where new.listed))
    where old.listed or new.listed;
  else
    execute private.listing_count_statement('changed') using case tg_op when 'INSERT' then 1 else -1 end;
  end if;
  return null;
end
$function$;

REVOKE ALL ON FUNCTION "private"."count_listed"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."count_listed"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."count_listed"() TO "postgres";
