CREATE OR REPLACE FUNCTION private.settle_categories()
  RETURNS TRIGGER
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_given integer[] := array(select unnest(new.other_category_ids));
begin
  -- What a foreign key would do. The lock keeps each category until the tool has joined it.
  new.other_category_ids := array(
    select id from public.categories where id = any (v_given) and id is distinct from new.category_id
    order by array_position(v_given, id) for key share);
  -- A tool that loses its main category moves to its next.
  if new.category_id is null then
    new.category_id := new.other_category_ids[1];
    new.other_category_ids := new.other_category_ids[2:];
  end if;
  return new;
end
$function$;

REVOKE ALL ON FUNCTION "private"."settle_categories"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."settle_categories"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."settle_categories"() TO "postgres";
