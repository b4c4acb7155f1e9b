CREATE OR REPLACE FUNCTION public.get_directory_summary (
  p_slug  text    DEFAULT NULL::text,
  p_brief boolean DEFAULT false
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  SET plan_cache_mode TO 'force_custom_plan'
  AS $function$
declare
  v_category integer := (select id from public.categories where slug = p_slug);
  v_tools jsonb;
begin
  perform private.require(coalesce(char_length(p_slug), 0) <= 2048, 'A slug can have at most 2048 characters.');
  if p_slug is not null and v_category is null then
    return null;
  end if;
  v_tools := private.tool_cards(private.listing_slice(
    private.read_listing(null, v_category, 'most_rated', null, null, '{}'), private.listed_count(v_category), '{}', 0, 20));
  if p_brief then
    select coalesce(jsonb_agg(
      jsonb_build_object('id', card -> 'id', 'name', card -> 'name', 'description', card -> 'description')
      order by place), '[]')
    into v_tools from jsonb_array_elements(v_tools) with ordinality as cards (card, place);
  end if;
  return jsonb_build_object(
    'tool_count', private.listed_count(),
    'introduction', (select introduction from public.categories where id = v_category),
    'categories', (
      select coalesce(jsonb_agg(
        jsonb_strip_nulls(jsonb_build_object('name', c.name, 'slug', c.slug, 'tool_count', c.tool_count, 'parent', p.slug))
        order by ordinality), '[]')
      from private.listed_categories() with ordinality c left join public.categories p on p.id = c.parent_id
      where c.tool_count > 0 or c.id = v_category),
    'tools', v_tools);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."get_directory_summary"(text, boolean) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."get_directory_summary"(text, boolean) TO "service_role";

COMMENT ON FUNCTION "public"."get_directory_summary"(text, boolean) IS 'With no slug, the home page. Null if there is no such category. No place in this list is paid for.';

REVOKE ALL ON FUNCTION "public"."get_directory_summary"(text, boolean) FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."get_directory_summary"(text, boolean) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."get_directory_summary"(text, boolean) TO "postgres";
