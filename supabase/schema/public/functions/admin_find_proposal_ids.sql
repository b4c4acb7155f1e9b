CREATE OR REPLACE FUNCTION public.admin_find_proposal_ids (
  p_show text DEFAULT NULL::text
)
  RETURNS jsonb
  LANGUAGE sql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
  select private.require_admin();
  select to_jsonb(array(
    select id from private.open_proposals(p_show) join public.proposals p using (id) where private.fills_blank(p) order by p.tool_id, id));
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_find_proposal_ids"(text) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_find_proposal_ids"(text) TO "service_role";

COMMENT ON FUNCTION "public"."admin_find_proposal_ids"(text) IS 'Those that may be accepted unseen: they fill blanks, replace nothing, and are nobody''s suggestion.';

REVOKE ALL ON FUNCTION "public"."admin_find_proposal_ids"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_find_proposal_ids"(text) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_find_proposal_ids"(text) FROM PUBLIC, "anon";
