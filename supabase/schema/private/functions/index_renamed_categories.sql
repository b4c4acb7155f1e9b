CREATE OR REPLACE FUNCTION private.index_renamed_categories()
  RETURNS TRIGGER
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  perform private.index_tools(array(
    select t.id from (select id, name from changed except select id, name from former) c
    join public.tools t on t.category_id = c.id or t.other_category_ids @> array[c.id]
    order by t.id for no key update of t));
  return null;
end
$function$;

REVOKE ALL ON FUNCTION "private"."index_renamed_categories"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."index_renamed_categories"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."index_renamed_categories"() TO "postgres";
