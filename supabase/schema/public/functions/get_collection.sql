CREATE OR REPLACE FUNCTION public.get_collection (
  p_slug text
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
  select * into c from public.collections where slug = p_slug and is_published and deleted_at is null;
  perform private.require(found, 'This collection does not exist.', 'PT404');
  return jsonb_build_object(
    'slug', c.slug, 'title', c.title, 'introduction', c.introduction, 'updated_at', c.updated_at,
    'tools', to_jsonb(array(
      select card || jsonb_build_object('note', p.note, 'sponsored', private.is_sponsor(t))
      from jsonb_array_elements(private.cards_with_facts(private.shown_picks(c.id))) with ordinality as cards (card, rank)
      join public.collection_picks p on p.collection_id = c.id and p.tool_id = (card ->> 'id')::integer
      join public.tools t on t.id = p.tool_id
      order by rank)));
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."get_collection"(text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."get_collection"(text) TO "service_role";

COMMENT ON FUNCTION "public"."get_collection"(text) IS 'The owner chose both the order and the sponsors, so a sponsor is labelled although its place is not for sale.';

REVOKE ALL ON FUNCTION "public"."get_collection"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."get_collection"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."get_collection"(text) TO "postgres";
