CREATE OR REPLACE FUNCTION private.forget_maker()
  RETURNS TRIGGER
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  delete from public.proposals where (tool_id, maker) = (old.tool_id, old.email);
  return null;
end
$function$;

REVOKE ALL ON FUNCTION "private"."forget_maker"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."forget_maker"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."forget_maker"() TO "postgres";
