CREATE OR REPLACE FUNCTION public.admin_list_tools (
  p_filter      text    DEFAULT 'all'::text,
  p_search      text    DEFAULT NULL::text,
  p_sort        text    DEFAULT 'created_at'::text,
  p_direction   text    DEFAULT 'desc'::text,
  p_page        integer DEFAULT 1,
  p_category_id integer DEFAULT NULL::integer,
  p_status      text    DEFAULT NULL::text,
  p_missing     text    DEFAULT NULL::text,
  p_page_size   integer DEFAULT 10
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  SET jit TO 'off'
  SET work_mem TO '32MB'
  SET random_page_cost TO '1.1'
  AS $function$
declare
  v_key text := case p_sort
    when 'name' then 'lower(t.name)'
    when 'category' then 'array_position($2, t.category_id)'
    when 'rating' then 't.average_rating'
    when 'views' then 't.views'
    when 'safety' then 't.safety_score'
    when 'created_at' then 't.created_at'
  end;
  v_categories integer[] := array(select id from public.categories order by lower(name));
  v_condition text;
  v_matches integer[];
  v_total integer;
  v_page integer;
  v_ids integer[];
begin
  perform private.require_admin();
  perform private.require(v_key is not null, 'The sort must be name, category, rating, views, safety or created_at.');
  perform private.require(p_direction in ('asc', 'desc'), 'The direction must be asc or desc.');
  perform private.require(p_page >= 1, 'Pages start at 1.');
  perform private.require(p_page_size between 1 and 100, 'A page holds 1 to 100 tools.');
  v_matches := private.tools_containing(p_search);
  v_condition := private.narrowed_to(p_category_id, p_status, p_missing) || private.admin_tool_condition(p_filter, v_matches);

  if v_matches is not null and p_filter = 'all' and num_nonnulls(p_category_id, p_status, p_missing) = 0 then
    v_total := cardinality(v_matches);
  else
    execute 'select count(*) from public.tools t where ' || v_condition into v_total using v_matches;
  end if;
  v_page := private.nearest_page(v_total, p_page, p_page_size);
  execute format('select array(select id from public.tools t where %s order by %s %3$s, id %3$s offset $3 limit $4)',
    v_condition, v_key, p_direction) into v_ids using v_matches, v_categories, (v_page - 1) * p_page_size, p_page_size;

  return private.paging(v_total, v_page, p_page_size) || jsonb_build_object('tools', (
    select coalesce(jsonb_agg(jsonb_build_object(
      'id', t.id, 'name', t.name, 'url', t.url, 'logo', t.logo, 'category', c.name,
      'average_rating', t.average_rating, 'rating_count', t.rating_count, 'views', t.views,
      'featured', t.featured, 'sponsored', t.sponsored, 'is_sponsor_today', private.is_sponsor(t),
      'guarded_booking', case when t.sponsored then private.guarded_booking(t.id) end,
      'safety', private.tool_safety(t), 'listed', t.listed and not private.is_hidden_again(t),
      'is_draft', t.is_draft, 'publish_on', t.publish_on, 'discontinued_at', t.discontinued_at, 'created_at', t.created_at
    ) order by array_position(v_ids, t.id)), '[]')
    from public.tools t left join public.categories c on c.id = t.category_id
    where t.id = any (v_ids)));
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_list_tools"(text, text, text, text, integer, integer, text, text, integer) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_list_tools"(text, text, text, text, integer, integer, text, text, integer) TO "service_role";

REVOKE ALL ON FUNCTION "public"."admin_list_tools"(text, text, text, text, integer, integer, text, text, integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_list_tools"(text, text, text, text, integer, integer, text, text, integer) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_list_tools"(text, text, text, text, integer, integer, text, text, integer) FROM PUBLIC, "anon";
