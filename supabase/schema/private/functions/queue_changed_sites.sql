CREATE OR REPLACE FUNCTION private.queue_changed_sites()
  RETURNS TRIGGER
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  if tg_op = 'INSERT' then
    perform private.queue_sites(array(select id from added));
  elsif (new.url, new.discontinued_at) is distinct from (old.url, old.discontinued_at) then
    perform private.queue_sites(array[new.id]);
  elsif new.discontinued_at is null then
    update private.site_readings set due_at = read_at + interval '7 days'
    where tool_id = new.id and due_at > read_at + interval '7 days';
  end if;
  return null;
end
$function$;

REVOKE ALL ON FUNCTION "private"."queue_changed_sites"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."queue_changed_sites"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."queue_changed_sites"() TO "postgres";
