CREATE OR REPLACE FUNCTION private.write_tools (
  p_rows   jsonb[],
  p_import public.imports,
  p_label  text
)
  RETURNS void
  LANGUAGE plpgsql
  SET search_path TO ''
  AS $function$
declare
  v_columns text[] := private.edited_fields() || 'discontinued_at'::text;
  v_moved jsonb[] := array(
    select given from unnest(p_rows) given join public.tools t on t.id = (given ->> 'id')::integer where t.url <> given ->> 'url');
  v_entry public.audit_log;
begin
  execute format('update public.tools t set (%s) = (%s) from jsonb_populate_recordset(null::public.tools, $1) r where t.id = r.id',
    private.column_list(null, v_columns), private.column_list('r', v_columns)) using to_jsonb(p_rows);
  if v_moved <> '{}' then
    update public.tools set safety_verdict = given ->> 'safety_verdict', safety_score = (given ->> 'safety_score')::smallint
    from unnest(v_moved) given where id = (given ->> 'id')::integer;
  end if;

  delete from public.tool_replacements where tool_id = any (array(select (given ->> 'id')::integer from unnest(p_rows) given));
  insert into public.tool_replacements (tool_id, replacement_id, place)
  select (given ->> 'id')::integer, t.id, place
  from unnest(p_rows) given, jsonb_array_elements_text(given -> 'replacement_ids') with ordinality r (wanted, place)
  join public.tools t on t.id = wanted::integer
  where given ->> 'discontinued_at' is not null;

  -- The trigger's entry, with the old and new values, joins those of the import's other batches.
  delete from public.audit_log where job = 'at ' || extract(epoch from now()) and (action, subject) = ('changed', 'tool')
  returning * into v_entry;
  perform private.audit('changed', 'tool', coalesce(v_entry.row_count, 0), v_entry.items,
    concat_ws(' ', 'import', p_import.id, case when p_import.undone_at is null then 'updates' else 'undo' end), p_label);
end
$function$;

COMMENT ON FUNCTION "private"."write_tools"(jsonb[], public.imports, text) IS 'Whole rows of tools, each with its replacement_ids, in one statement: the search index is slow to follow one at a time.';

REVOKE ALL ON FUNCTION "private"."write_tools"(jsonb[], public.imports, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."write_tools"(jsonb[], public.imports, text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."write_tools"(jsonb[], public.imports, text) TO "postgres";
