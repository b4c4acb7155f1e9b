CREATE OR REPLACE FUNCTION public.admin_save_collection (
  p_title        text,
  p_introduction text    DEFAULT ''::text,
  p_picks        jsonb   DEFAULT '[]'::jsonb,
  p_is_published boolean DEFAULT false,
  p_id           integer DEFAULT NULL::integer,
  p_version      text    DEFAULT NULL::text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_title text := btrim(regexp_replace(p_title, '\s+', ' ', 'g'));
  v_introduction text := btrim(coalesce(p_introduction, ''), E' \t\r\n');
  v_content jsonb;
  v_before jsonb;
  v_namesake public.collections;
  c public.collections;
begin
  perform private.require_admin();
  perform private.require(char_length(v_title) between 1 and 100, 'A title has 1 to 100 characters.');
  perform private.require(char_length(v_introduction) <= 2000, 'An introduction has at most 2,000 characters.');
  v_content := jsonb_build_object('title', v_title, 'introduction', v_introduction,
    'is_published', coalesce(p_is_published, false), 'picks', private.read_picks(p_picks));
  -- Two saves at once must not take one title or one slug.
  perform pg_advisory_xact_lock('public.collections'::regclass::bigint);

  select * into v_namesake from public.collections
  where lower(title) = lower(v_title) and deleted_at is null order by id is distinct from p_id limit 1;
  -- A save that is sent again, because its reply was lost.
  if v_namesake.id = coalesce(p_id, v_namesake.id) and private.collection_content(v_namesake) = v_content then
    return public.admin_get_collection(v_namesake.id);
  end if;
  perform private.require(v_namesake.id is null or v_namesake.id = p_id, 'Another collection has this title.');

  if p_id is null then
    c := private.add_collection(v_title);
    perform private.audit('added', 'collection', 1, private.audit_items(array[v_title]));
  else
    c := private.lock_collection(p_id);
    perform private.require(p_version is null or p_version = md5(private.collection_content(c)::text),
      'This collection has changed since you opened it.', 'PT409');
    v_before := private.collection_facts(p_id);
  end if;

  update public.collections
  set title = v_title, introduction = v_introduction, is_published = coalesce(p_is_published, false), updated_at = now()
  where id = c.id;
  delete from public.collection_picks where collection_id = c.id;
  insert into public.collection_picks (collection_id, tool_id, place, note)
  select c.id, (value ->> 'tool_id')::integer, ordinality, value ->> 'note'
  from jsonb_array_elements(v_content -> 'picks') with ordinality;
  perform private.audit_collection(c.id, v_before);
  return public.admin_get_collection(c.id);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_save_collection"(text, text, jsonb, boolean, integer, text) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_save_collection"(text, text, jsonb, boolean, integer, text) TO "service_role";

COMMENT ON FUNCTION "public"."admin_save_collection"(text, text, jsonb, boolean, integer, text) IS 'With p_version, it refuses to replace any other version.';

REVOKE ALL ON FUNCTION "public"."admin_save_collection"(text, text, jsonb, boolean, integer, text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_save_collection"(text, text, jsonb, boolean, integer, text) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_save_collection"(text, text, jsonb, boolean, integer, text) FROM PUBLIC, "anon";
