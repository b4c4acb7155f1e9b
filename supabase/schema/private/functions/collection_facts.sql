CREATE OR REPLACE FUNCTION private.collection_facts (
  p_id integer
)
  RETURNS jsonb
  LANGUAGE sql
  STABLE
  SET search_path TO ''
  AS $function$
  select jsonb_build_object('title', title, 'introduction', introduction, 'published', is_published) || (
    select jsonb_build_object('picks', coalesce(jsonb_agg(t.name order by p.place, t.id), '[]'))
      || coalesce(jsonb_object_agg('note on ' || t.name, p.note) filter (where p.note <> ''), '{}')
    from public.collection_picks p join public.tools t on t.id = p.tool_id where p.collection_id = p_id)
  from public.collections where id = p_id
$function$;

COMMENT ON FUNCTION "private"."collection_facts"(integer) IS 'In the words of the activity log.';

REVOKE ALL ON FUNCTION "private"."collection_facts"(integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."collection_facts"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."collection_facts"(integer) TO "postgres";
