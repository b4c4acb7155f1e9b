CREATE OR REPLACE FUNCTION private.forget_categories()
  RETURNS TRIGGER
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_ids integer[] := array(select id from changed);
begin
  -- settle_categories drops the ids that have gone.
  update public.tools set other_category_ids = other_category_ids where other_category_ids && v_ids;
  return null;
end
$function$;

REVOKE ALL ON FUNCTION "private"."forget_categories"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."forget_categories"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."forget_categories"() TO "postgres";
