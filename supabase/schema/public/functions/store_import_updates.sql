CREATE OR REPLACE FUNCTION public.store_import_updates (
  p_import_id integer,
  p_updates   jsonb
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  SET jit TO 'off'
  AS $function$
declare
  v_fields text[] := private.edited_fields();
  v_unedited text[] := private.unedited_columns();
  v_import public.imports;
  v_reasons text[] := '{}';
  v_reason text;
  v_accepted jsonb[] := '{}';
  v_states jsonb := '{}';
  v_state jsonb;
  v_versions jsonb := '{}';
  v_version text;
  v_key text;
  v_update jsonb;
  t public.tools;
begin
  -- Each update is { id, version, values }, as the function has judged it. The reply has null for each that was made.
  perform private.lock_addresses();
  v_import := private.lock_import(p_import_id);
  perform private.require(v_import.undone_at is null, 'This import has been undone.', 'PT409');

  for v_update in select jsonb_array_elements(p_updates) loop
    select * into t from public.tools where id = (v_update ->> 'id')::integer for no key update;
    v_state := private.tool_state(t, v_fields);
    v_version := private.update_version(t, to_jsonb(t) - v_unedited);
    v_key := private.url_key(v_update #>> '{values,url}');
    if t.id is null then
      v_reason := 'The tool is no longer in the directory.';
    elsif v_version <> v_update ->> 'version' then
      -- Unless it was this very update, whose reply was lost.
      v_reason := case when not exists (
        select from private.import_updates where (import_id, tool_id, version) = (p_import_id, t.id, v_update ->> 'version'))
        then 'The tool was edited after the preview, so it was left alone.' end;
    else
      v_reason := coalesce(
        (select format('Already listed as %s.', name) from public.tools
          where v_key <> private.url_key(t.url) and private.url_key(url) = v_key limit 1),
        (select 'An earlier row has this address.' from unnest(v_accepted) other where private.url_key(other ->> 'url') = v_key limit 1),
        (select 'A price needs its currency.' from (select v_state || (v_update -> 'values') as merged) m
          where merged ->> 'starting_price' is not null and merged ->> 'price_currency' is null));
      if v_reason is null then
        v_accepted := v_accepted || ((v_update -> 'values') || jsonb_build_object('id', t.id));
        v_states := v_states || jsonb_build_object(t.id, v_state);
        v_versions := v_versions || jsonb_build_object(t.id, v_version);
      end if;
    end if;
    v_reasons := array_append(v_reasons, v_reason);
  end loop;
  if v_accepted = '{}' then
    return to_jsonb(v_reasons);
  end if;

  perform private.set_moving_rows(true);
  perform private.import_categories(v_import, v_accepted);
  perform private.set_moving_rows(false);
  perform private.write_tools(array(
    select private.updated_row(tool, v_states -> tool.id::text, given)
    from unnest(v_accepted) given join public.tools tool on tool.id = (given ->> 'id')::integer), v_import, v_import.file_name);

  update public.imports set updated_count = updated_count + (
    select count(*) from jsonb_object_keys(v_states) given
    where not exists (select from private.import_updates where (import_id, tool_id) = (p_import_id, given::integer)))
  where id = p_import_id;
  perform private.note_update(p_import_id, tool.id, v_versions ->> s.key, s.value, private.tool_state(tool, v_fields))
  from jsonb_each(v_states) s join public.tools tool on tool.id = s.key::integer;
  return to_jsonb(v_reasons);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."store_import_updates"(integer, jsonb) TO "service_role";

REVOKE ALL ON FUNCTION "public"."store_import_updates"(integer, jsonb) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."store_import_updates"(integer, jsonb) TO "postgres";

REVOKE ALL ON FUNCTION "public"."store_import_updates"(integer, jsonb) FROM PUBLIC, "anon", "authenticated";
