CREATE OR REPLACE FUNCTION public.list_collections (
  p_tool_id integer DEFAULT NULL::integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  SET jit TO 'off'
  AS $function$
declare
  c_previewed constant integer := 5;
begin
  return to_jsonb(array(
    select jsonb_build_object(
      'slug', c.slug, 'title', c.title, 'updated_at', c.updated_at,
      'tool_count', cardinality(ids), 'rank', array_position(ids, p_tool_id),
      'first_tools', array(
        select jsonb_build_object('name', name, 'url', url, 'logo', logo) from public.tools
        where id = any (ids[:c_previewed]) order by array_position(ids, id)))
    from public.collections c, private.shown_picks(c.id) ids
    where c.is_published and c.deleted_at is null and ids <> '{}'
      and (p_tool_id is null or p_tool_id = any (ids)
        and c.id in (select collection_id from public.collection_picks where tool_id = p_tool_id))
    order by c.id desc));
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."list_collections"(integer) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."list_collections"(integer) TO "service_role";

COMMENT ON FUNCTION "public"."list_collections"(integer) IS 'The newest first: all that show a tool, or those that show p_tool_id, with its `rank`.';

REVOKE ALL ON FUNCTION "public"."list_collections"(integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."list_collections"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."list_collections"(integer) TO "postgres";
