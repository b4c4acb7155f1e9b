CREATE OR REPLACE FUNCTION public.admin_plan_merges (
  p_ids integer[] DEFAULT NULL::integer[]
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  SET jit TO 'off'
  AS $function$
declare
  c_most_by_hand constant integer := 10;
begin
  perform private.require_admin();
  perform private.require(coalesce(array_ndims(p_ids), 1) = 1, 'Give a list of ids.');
  return jsonb_build_object(
    'tools', to_jsonb(array(
      select jsonb_build_object('id', id, 'name', name, 'url', url) from public.tools
      where id = any (p_ids) and cardinality(p_ids) <= c_most_by_hand order by listed desc, id)),
    'pairs', to_jsonb(array(
      -- What visitors can see must not be merged into a draft.
      select case when o.is_draft and not t.is_draft then jsonb_build_object('from', original, 'into', twin)
        else jsonb_build_object('from', twin, 'into', original) end
      from private.open_duplicates d join public.tools t on t.id = d.tool_id join public.tools o on o.id = d.original_id,
        jsonb_build_object('id', t.id, 'name', t.name, 'url', t.url) twin, jsonb_build_object('id', o.id, 'name', o.name, 'url', o.url) original
      where p_ids is null or t.id in (select unnest(p_ids)) order by t.id)));
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_plan_merges"(integer[]) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_plan_merges"(integer[]) TO "service_role";

COMMENT ON FUNCTION "public"."admin_plan_merges"(integer[]) IS 'Of these tools, or of all: the likely duplicates, each with the listing to keep. `tools` lists a few, to choose from.';

REVOKE ALL ON FUNCTION "public"."admin_plan_merges"(integer[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_plan_merges"(integer[]) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_plan_merges"(integer[]) FROM PUBLIC, "anon";
