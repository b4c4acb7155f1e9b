CREATE OR REPLACE FUNCTION private.drop_overtaken_proposals()
  RETURNS TRIGGER
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  -- Someone may still be right about the new value, and is waiting to be read.
  update public.proposals set replaces = private.subject_value(new, subject)
  where tool_id = new.id and status = 'open' and private.is_suggestion(origin) and private.subject_value(new, subject) is distinct from replaces;
  delete from public.proposals where tool_id = new.id
    and (new.url <> old.url and origin in ('page', 'model') or status = 'open' and private.subject_value(new, subject) is distinct from replaces);
  return null;
end
$function$;

REVOKE ALL ON FUNCTION "private"."drop_overtaken_proposals"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."drop_overtaken_proposals"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."drop_overtaken_proposals"() TO "postgres";
