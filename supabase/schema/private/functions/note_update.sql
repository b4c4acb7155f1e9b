CREATE OR REPLACE FUNCTION private.note_update (
  p_import_id integer,
  p_tool_id   integer,
  p_version   text,
  p_before    jsonb,
  p_after     jsonb
)
  RETURNS void
  LANGUAGE plpgsql
  SET search_path TO ''
  AS $function$
begin
  insert into private.import_updates as u
  select p_import_id, p_tool_id, p_version,
    coalesce(jsonb_object_agg(key, p_before -> key), '{}'), coalesce(jsonb_object_agg(key, p_after -> key), '{}')
  from private.state_parts(p_before) b join private.state_parts(p_after) a using (part), jsonb_object_keys(a.content) key
  where a.content <> b.content
  on conflict (import_id, tool_id) do update
  set version = excluded.version, before = excluded.before || u.before, after = u.after || excluded.after;
end
$function$;

REVOKE ALL ON FUNCTION "private"."note_update"(integer, integer, text, jsonb, jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."note_update"(integer, integer, text, jsonb, jsonb) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."note_update"(integer, integer, text, jsonb, jsonb) TO "postgres";
