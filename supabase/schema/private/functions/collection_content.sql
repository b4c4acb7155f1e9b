CREATE OR REPLACE FUNCTION private.collection_content (
  c public.collections
)
  RETURNS jsonb
  LANGUAGE sql
  STABLE
  SET search_path TO ''
  AS $function$
  select jsonb_build_object('title', c.title, 'introduction', c.introduction, 'is_published', c.is_published, 'picks', array(
    select jsonb_build_object('tool_id', tool_id, 'note', note) from public.collection_picks
    where collection_id = c.id order by place, tool_id))
$function$;

COMMENT ON FUNCTION "private"."collection_content"(public.collections) IS 'All that a save replaces. Its hash is the version, which a trashed or merged tool therefore changes too.';

REVOKE ALL ON FUNCTION "private"."collection_content"(public.collections) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."collection_content"(public.collections) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."collection_content"(public.collections) TO "postgres";
