CREATE OR REPLACE FUNCTION private.discontinue_imported (
  p_tools jsonb[]
)
  RETURNS void
  LANGUAGE plpgsql
  SET search_path TO ''
  AS $function$
begin
  if not exists (select from unnest(p_tools) tool where tool -> 'discontinued' = 'true') then
    return;
  end if;
  with ended as (
    update public.tools set discontinued_at = now() from unnest(p_tools) tool
    where tool -> 'discontinued' = 'true' and private.url_key(url) = private.url_key(tool ->> 'url')
    returning id, tool)
  insert into public.tool_replacements (tool_id, replacement_id, place)
  select id, replacement_id, place
  from ended, unnest(private.replacements_at(tool -> 'replaced_by', id)) with ordinality r (replacement_id, place);
end
$function$;

REVOKE ALL ON FUNCTION "private"."discontinue_imported"(jsonb[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."discontinue_imported"(jsonb[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."discontinue_imported"(jsonb[]) TO "postgres";
