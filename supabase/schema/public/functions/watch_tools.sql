CREATE OR REPLACE FUNCTION public.watch_tools (
  p_ids integer[]
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_ids integer[];
  v_merged jsonb;
begin
  perform private.require_short_list(p_ids, 1000, 'ids');
  select array_agg(coalesce(t.id, asked) order by place), coalesce(jsonb_object_agg(m.merged_id, t.id) filter (where t.id is not null), '{}')
  into v_ids, v_merged from unnest(p_ids) with ordinality as given (asked, place)
  left join private.tool_merges m on m.merged_id = asked left join public.tools t on t.id = m.tool_id and not t.is_draft;
  return jsonb_build_object('merged', v_merged, 'at', floor(extract(epoch from now()) * 1000), 'tools', (
    select coalesce(jsonb_agg(jsonb_build_object(
      'id', t.id, 'name', t.name, 'url', t.url, 'logo', t.logo, 'description', left(t.description, 150),
      'pricing_model', t.pricing_model, 'pricing', t.pricing,
      'price', private.sourced_facts(t) -> 'starting_price', 'free_plan', t.free_plan,
      'closed', t.discontinued_at is not null,
      'safety', private.tool_safety(t),
      'unsafe', private.tool_safety(t) ->> 'verdict' = 'unsafe',
      'listed', t.listed and case
        when t.safety_overridden and t.safety_expires_at <= now() then not private.is_hidden_again(t) else true end
    ) order by array_position(v_ids, t.id)), '[]')
    from public.tools t where t.id = any (v_ids) and not t.is_draft));
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."watch_tools"(integer[]) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."watch_tools"(integer[]) TO "service_role";

COMMENT ON FUNCTION "public"."watch_tools"(integer[]) IS 'Listed or not; a deleted tool is left out. The browser compares this with what it saw last.';

REVOKE ALL ON FUNCTION "public"."watch_tools"(integer[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."watch_tools"(integer[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."watch_tools"(integer[]) TO "postgres";
