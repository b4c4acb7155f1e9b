CREATE OR REPLACE FUNCTION private.revert_updates (
  p_import public.imports
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  SET jit TO 'off'
  AS $function$
declare
  c_batch constant integer := 100;
  v_fields text[] := private.edited_fields();
  v_ids integer[] := array(select tool_id from private.import_updates where import_id = p_import.id order by tool_id limit c_batch);
  v_rows jsonb[] := '{}';
  v_kept jsonb := '[]';
  v_row jsonb;
  v_state jsonb;
  v_restored jsonb[];
  v_left text[];
  v_path text[];
  v_value jsonb;
  t public.tools;
begin
  for t in select * from public.tools where id = any (v_ids) order by id for no key update loop
    v_state := private.tool_state(t, v_fields);
    select array_agg(was) filter (where is_restored), array_agg(part order by part) filter (where not is_restored)
    into v_restored, v_left
    from (
      select part, b.content as was,
        private.edits_of(a.content) = private.edits_of(n.content) and private.can_come_back(b.content, t.id) as is_restored
      from private.import_updates u, private.state_parts(u.before) b
      join private.state_parts(u.after) a using (part) join private.state_parts(v_state) n using (part)
      where (import_id, tool_id) = (p_import.id, t.id) and private.edits_of(b.content) <> private.edits_of(n.content)) parts;
    if v_left is not null then
      v_kept := v_kept || jsonb_build_object('name', t.name, 'fields', v_left);
    end if;
    continue when v_restored is null;

    v_row := to_jsonb(t) || v_state;
    for v_path, v_value in select string_to_array(key, '.'), value from unnest(v_restored) was, jsonb_each(was) loop
      v_row := case when v_value = 'null' then v_row #- v_path else jsonb_set(v_row, v_path, v_value) end;
    end loop;
    v_rows := v_rows || v_row;
  end loop;

  if v_rows <> '{}' then
    perform private.write_tools(v_rows, p_import, 'the undo of ' || p_import.file_name);
    -- A fact that comes back has been confirmed when it was before, and is not a new entry.
    update public.tools set fact_checks = given -> 'fact_checks' from unnest(v_rows) given
    where id = (given ->> 'id')::integer and fact_checks <> given -> 'fact_checks';
  end if;
  delete from private.import_updates where import_id = p_import.id and tool_id = any (v_ids);
  return jsonb_build_object('visited', cardinality(v_ids), 'reverted', cardinality(v_rows), 'kept', v_kept);
end
$function$;

COMMENT ON FUNCTION "private"."revert_updates"(public.imports) IS 'Takes back one batch. `kept` names, by tool, the fields that stay because they have been edited since.';

REVOKE ALL ON FUNCTION "private"."revert_updates"(public.imports) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."revert_updates"(public.imports) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."revert_updates"(public.imports) TO "postgres";
