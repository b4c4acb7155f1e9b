CREATE OR REPLACE FUNCTION private.listed_categories()
  RETURNS TABLE (
    id         integer,
    name       text,
    slug       text,
    icon       text,
    parent_id  integer,
    sort_order integer,
    tool_count integer
  )
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  v_is_exact boolean := private.hidden_again_ids() = '{}';
begin
  return query
    select c.id, c.name, c.slug, c.icon, p.parent_id, c.sort_order,
      case when v_is_exact then coalesce(n.total, 0)::integer else private.listed_count(c.id) end
    from public.categories c
    left join private.category_parents p on p.category_id = c.id
    left join (select category_id, sum(total) as total from private.listing_counts group by 1) n on n.category_id = c.id
    order by c.sort_order, lower(c.name);
end
$function$;

COMMENT ON FUNCTION "private"."listed_categories"() IS 'Every category in the owner''s order, with the number of tools that its page lists.';

REVOKE ALL ON FUNCTION "private"."listed_categories"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."listed_categories"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."listed_categories"() TO "postgres";
