CREATE OR REPLACE FUNCTION public.admin_get_collection (
  p_id integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  c public.collections;
begin
  perform private.require_admin();
  select * into c from public.collections where id = p_id and deleted_at is null;
  perform private.require(found, 'This collection has been deleted.', 'PT404');
  return private.collection_content(c) || jsonb_build_object(
    'id', c.id, 'slug', c.slug, 'version', md5(private.collection_content(c)::text),
    'picks', array(
      select jsonb_build_object('tool_id', t.id, 'note', p.note, 'name', t.name, 'url', t.url, 'logo', t.logo, 'is_shown', t.id = any (shown))
      from private.shown_picks(c.id) shown, public.collection_picks p join public.tools t on t.id = p.tool_id
      where p.collection_id = c.id order by p.place, t.id));
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_get_collection"(integer) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_get_collection"(integer) TO "service_role";

REVOKE ALL ON FUNCTION "public"."admin_get_collection"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_get_collection"(integer) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_get_collection"(integer) FROM PUBLIC, "anon";
