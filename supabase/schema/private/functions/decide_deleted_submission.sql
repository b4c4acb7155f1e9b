CREATE OR REPLACE FUNCTION private.decide_deleted_submission()
  RETURNS TRIGGER
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  -- A program may add the tool by itself, and then delete the row. An older draft is no answer to this submission.
  perform private.decide_submission(old.id, (
    select id from public.tools
    where private.url_key(url) = private.url_key(old.url) and (listed or created_at >= old.created_at)
    order by listed desc, id limit 1));
  return null;
end
$function$;

REVOKE ALL ON FUNCTION "private"."decide_deleted_submission"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."decide_deleted_submission"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."decide_deleted_submission"() TO "postgres";
