CREATE OR REPLACE FUNCTION private.read_picks (
  p_picks jsonb
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SET search_path TO ''
  AS $function$
declare
  v_picks jsonb := '[]';
  v_given record;
  v_tool jsonb;
begin
  perform private.require(case jsonb_typeof(p_picks) when 'array' then jsonb_array_length(p_picks) <= 50 end,
    'A collection is a list of at most 50 picks.');
  for v_given in
    select value ->> 'tool_id' as id, coalesce(nullif(value -> 'note', 'null'), '""') as note, ordinality as place
    from jsonb_array_elements(p_picks) with ordinality
  loop
    perform private.require(v_given.id ~ '^\d{1,9}$' and jsonb_typeof(v_given.note) = 'string', 'A pick is { tool_id, note }.');
    perform private.require(char_length(btrim(v_given.note #>> '{}')) <= 500,
      format('The note on pick %s is longer than 500 characters.', v_given.place));
    select jsonb_build_object('tool_id', id) into v_tool from public.tools
    where id = private.merged_into(v_given.id::integer) for key share;
    perform private.require(found, format('Pick %s is no longer in the directory. Remove it, or restore the tool.', v_given.place));
    perform private.require(not v_picks @> jsonb_build_array(v_tool), format('Pick %s is in the collection twice.', v_given.place));
    v_picks := v_picks || (v_tool || jsonb_build_object('note', btrim(v_given.note #>> '{}')));
  end loop;
  return v_picks;
end
$function$;

REVOKE ALL ON FUNCTION "private"."read_picks"(jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."read_picks"(jsonb) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."read_picks"(jsonb) TO "postgres";
