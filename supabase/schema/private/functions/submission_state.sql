CREATE OR REPLACE FUNCTION private.submission_state (
  s private.submission_statuses,
  t public.tools
)
  RETURNS text
  LANGUAGE sql
  IMMUTABLE
  SET search_path TO ''
  AS $function$
  select case
    when s.decided_at is null then 'waiting'
    when s.tool_id is null then 'declined'
    when t.is_draft then 'approved'
    when t.listed then 'listed'
    else 'unlisted' end
$function$;

REVOKE ALL ON FUNCTION "private"."submission_state"(private.submission_statuses, public.tools) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."submission_state"(private.submission_statuses, public.tools) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."submission_state"(private.submission_statuses, public.tools) TO "postgres";
