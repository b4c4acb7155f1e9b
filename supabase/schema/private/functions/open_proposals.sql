CREATE OR REPLACE FUNCTION private.open_proposals (
  p_show text
)
  RETURNS TABLE (
    id            bigint,
    tool_id       integer,
    is_suggestion boolean,
    is_change     boolean
  )
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
begin
  perform private.require(p_show is null or p_show = any (private.proposal_subjects() || '{changes,suggestions}'), 'There is no such kind of proposal.');
  return query select p.id, p.tool_id, p.origin in ('visitor', 'maker'), p.replaces is not null from public.proposals p
    where p.status = 'open' and (p_show is null or private.is_shown_under(p, p_show));
end
$function$;

REVOKE ALL ON FUNCTION "private"."open_proposals"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."open_proposals"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."open_proposals"(text) TO "postgres";
