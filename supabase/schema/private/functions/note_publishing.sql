CREATE OR REPLACE FUNCTION private.note_publishing()
  RETURNS TRIGGER
  LANGUAGE plpgsql
  SET search_path TO ''
  AS $function$
begin
  new.publish_on := null;
  -- What no visitor has seen is new today, in Newest, Trending and the feed.
  if old.views = 0 then
    new.created_at := now();
    new.updated_at := now();
  end if;
  return new;
end
$function$;

REVOKE ALL ON FUNCTION "private"."note_publishing"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."note_publishing"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."note_publishing"() TO "postgres";
