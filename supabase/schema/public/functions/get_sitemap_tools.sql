CREATE OR REPLACE FUNCTION public.get_sitemap_tools (
  p_after_id integer DEFAULT 0,
  p_skip     integer DEFAULT 0,
  p_limit    integer DEFAULT 1000
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  perform private.require(p_after_id >= 0 and p_skip >= 0, 'The id and the number to skip cannot be negative.');
  perform private.require(p_limit between 1 and 1000, 'The limit must be from 1 to 1,000.');
  return (
    select coalesce(jsonb_agg(jsonb_build_object(
      'id', t.id, 'name', t.name, 'created_at', t.created_at, 'updated_at', t.updated_at,
      'peers', coalesce(n.total - 1, 0)) order by t.id), '[]')
    from public.tools t
    left join private.listing_counts n on n.category_id = t.category_id and n.is_main
    where t.id = any (array(
      select id from public.tools
      where listed and id > p_after_id and (description <> '' or btrim(detailed_description) <> '')
      order by id offset p_skip limit p_limit)));
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."get_sitemap_tools"(integer, integer, integer) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."get_sitemap_tools"(integer, integer, integer) TO "service_role";

COMMENT ON FUNCTION "public"."get_sitemap_tools"(integer, integer, integer) IS '`peers` counts the other tools of its category. Finding every tool''s alternatives would take too long for a sitemap.';

REVOKE ALL ON FUNCTION "public"."get_sitemap_tools"(integer, integer, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."get_sitemap_tools"(integer, integer, integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."get_sitemap_tools"(integer, integer, integer) TO "postgres";
