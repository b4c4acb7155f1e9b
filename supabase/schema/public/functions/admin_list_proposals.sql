CREATE OR REPLACE FUNCTION public.admin_list_proposals (
  p_show text    DEFAULT NULL::text,
  p_page integer DEFAULT 1
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  c_page_size constant integer := 20;
  v_tool_ids integer[];
  v_page integer;
begin
  perform private.require_admin();
  perform private.require(p_page between 1 and 1000000, 'The page must be a number from 1.');
  -- What someone has sent comes first, then what a visitor may be reading wrongly.
  v_tool_ids := array(
    select tool_id from private.open_proposals(p_show) group by tool_id order by bool_or(is_suggestion) desc, bool_or(is_change) desc, tool_id);
  v_page := private.nearest_page(cardinality(v_tool_ids), p_page, c_page_size);
  return private.paging(cardinality(v_tool_ids), v_page, c_page_size) || jsonb_build_object(
    'counts', (
      select coalesce(jsonb_object_agg(subject, jsonb_build_object('all', n, 'changes', changes, 'blanks', blanks, 'suggestions', suggestions)), '{}')
      from (
        select subject, count(*) n, count(replaces) changes, count(*) filter (where private.fills_blank(p)) blanks,
          count(*) filter (where origin in ('visitor', 'maker')) suggestions
        from public.proposals p where status = 'open' group by subject) counts),
    'tools', to_jsonb(array(
      select jsonb_build_object('id', t.id, 'name', t.name, 'url', t.url, 'logo', t.logo, 'description', t.description,
        'proposed_description', (
          select value from public.proposals where tool_id = t.id and subject = 'description' and status = 'open' and not private.is_suggestion(origin)),
        'is_draft', t.is_draft, 'publish_on', t.publish_on,
        'proposals', array(
          select private.proposal_item(p) from public.proposals p
          where p.tool_id = t.id and private.is_shown_under(p, p_show)
          order by array_position(private.proposal_subjects(), subject), p.id))
      from unnest(v_tool_ids[(v_page - 1) * c_page_size + 1 : v_page * c_page_size]) with ordinality as shown (id, place)
      join public.tools t using (id) order by place)));
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_list_proposals"(text, integer) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_list_proposals"(text, integer) TO "service_role";

COMMENT ON FUNCTION "public"."admin_list_proposals"(text, integer) IS 'Pages of tools, each with its open proposals. p_show is a subject, `changes` or `suggestions`.';

REVOKE ALL ON FUNCTION "public"."admin_list_proposals"(text, integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_list_proposals"(text, integer) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_list_proposals"(text, integer) FROM PUBLIC, "anon";
