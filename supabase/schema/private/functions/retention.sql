CREATE OR REPLACE FUNCTION private.retention()
  RETURNS TABLE (
    relation regclass,
    is_old   text
  )
  LANGUAGE sql
  STABLE
  SET search_path TO ''
  AS $function$
  values
    ('private.rate_hits'::regclass, $r$ends_at < now() - interval '1 minute'$r$),
    ('private.network_counts', $r$ends_at < now()$r$),
    ('private.stand_in_ids', $r$ends_at < now()$r$),
    -- Held ratings wait for as long as the owner takes.
    ('private.bursts', $r$changed_at < now() - interval '30 days' and (kind <> 'rating' or decision is not null)$r$),
    ('private.captchas', $r$expires_at < now()$r$),
    ('private.login_failures', $r$forgotten_at < now()$r$),
    ('private.counted_today', $r$day < private.today() - 1$r$),
    -- A click is added to tool_daily_stats as it is made, so only today's are read from here.
    ('public.tool_clicks', $r$created_at < now() - interval '7 days'$r$),
    ('private.url_safety_cache', $r$checked_at <= now() - interval '7 days'$r$),
    ('public.sessions', $r$last_seen_at < now() - interval '7 days'$r$),
    (to_regclass('private.notices'), $r$created_at < now() - interval '30 days'$r$),
    (to_regclass('private.outbox'), $r$sent_at < now() - interval '7 days' or created_at < now() - interval '30 days'$r$),
    ('public.tool_reports', $r$closed_at < now() - interval '30 days'$r$),
    ('public.collections', $r$deleted_at < private.trash_cutoff()$r$),
    (to_regclass('private.submission_statuses'), $r$decided_at < now() - interval '180 days'$r$),
    (to_regclass('private.claim_links'), $r$expires_at < now() - interval '1 day'$r$),
    (to_regclass('private.claims'), $r$status = 'moved' and ended_at < now() - interval '90 days'$r$),
    ('public.proposals', $r$origin = 'visitor' and status <> 'open' and found_on < private.today() - 90$r$),
    ('public.search_daily_stats', $r$day <= private.today() - 90$r$),
    (to_regclass('public.traffic_daily_stats'), $r$day <= private.today() - 90$r$),
    ('public.url_safety_logs', $r$created_at < now() - interval '90 days'$r$),
    ('public.admin_sessions', $r$logout_time < now() - interval '90 days'$r$),
    ('public.audit_log', $r$created_at < now() - interval '1 year'$r$)
$function$;

COMMENT ON FUNCTION "private"."retention"() IS 'The rows that housekeeping deletes.';

REVOKE ALL ON FUNCTION "private"."retention"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."retention"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."retention"() TO "postgres";
