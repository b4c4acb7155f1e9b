CREATE OR REPLACE FUNCTION public.admin_list_categories()
  RETURNS jsonb
  LANGUAGE sql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  SET jit TO 'off'
  AS $function$
  select private.require_admin();
  with filed as (
    select category_id as id, count(*) as tool_count from public.tools group by 1
  ), shared as (
    select id, count(*) filter (where id = category_id) as as_main, count(*) filter (where id <> category_id) as as_further
    from (select category_id, unnest(category_id || other_category_ids) as id from public.tools where other_category_ids <> '{}') t
    group by id
  )
  select coalesce(jsonb_agg(c order by c.sort_order, lower(c.name)), '[]')
  from (
    select id, name, icon, created_at, introduction, sort_order, p.parent_id,
      coalesce(f.tool_count, 0) + coalesce(s.as_further, 0) as tool_count,
      coalesce(f.tool_count, 0) - coalesce(s.as_main, 0) as sole_count
    from public.categories c left join filed f using (id) left join shared s using (id)
    left join private.category_parents p on p.category_id = c.id) c;
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_list_categories"() TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_list_categories"() TO "service_role";

COMMENT ON FUNCTION "public"."admin_list_categories"() IS 'tool_count is without its children''s tools. sole_count is those of them that have no other category.';

REVOKE ALL ON FUNCTION "public"."admin_list_categories"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_list_categories"() TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_list_categories"() FROM PUBLIC, "anon";
