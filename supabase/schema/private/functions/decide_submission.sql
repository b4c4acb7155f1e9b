CREATE OR REPLACE FUNCTION private.decide_submission (
  p_id      bigint,
  p_tool_id integer,
  p_reason  text    DEFAULT NULL::text
)
  RETURNS void
  LANGUAGE plpgsql
  SET search_path TO ''
  AS $function$
declare
  s private.submission_statuses;
  t public.tools;
  v_email text;
begin
  -- Whoever is joining this submission just now finishes first.
  perform from public.tool_submissions where id = p_id for update;
  select * into t from public.tools where id = p_tool_id;
  for s in select * from private.submission_statuses where submission_id = p_id and decided_at is null for update loop
    v_email := s.email;
    update private.submission_statuses set (decided_at, tool_id, reason, email) = (now(), p_tool_id, p_reason, null)
    where token = s.token returning * into s;
    perform private.queue_mail(v_email, 'submission_outcome',
      jsonb_build_object('token', s.token, 'state', private.submission_state(s, t), 'reason', p_reason))
    where v_email is not null;
  end loop;
end
$function$;

COMMENT ON FUNCTION "private"."decide_submission"(bigint, integer, text) IS 'With no tool it is declined. Only the first decision counts.';

REVOKE ALL ON FUNCTION "private"."decide_submission"(bigint, integer, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."decide_submission"(bigint, integer, text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."decide_submission"(bigint, integer, text) TO "postgres";
