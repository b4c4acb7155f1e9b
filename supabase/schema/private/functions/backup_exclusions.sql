CREATE OR REPLACE FUNCTION private.backup_exclusions()
  RETURNS TABLE (
    name       text,
    is_derived boolean,
    reason     text
  )
  LANGUAGE sql
  IMMUTABLE
  SET search_path TO ''
  AS $function$
  values
    ('private.owner', false, 'Credentials. Each install has its own.'),
    ('public.admin_sessions', false, 'Sign-ins to this install.'),
    ('private.login_failures', false, 'Lockouts, which last a day.'),
    ('private.settings', false, 'The address salt and the settings of this install.'),
    ('private.captchas', false, 'Open captchas, which last 30 minutes.'),
    ('private.claim_links', false, 'Makers'' links, which expire. A maker can ask for a new one.'),
    ('private.url_safety_cache', false, 'Recent checks of addresses, which are made again on demand.'),
    ('private.rate_limits', false, 'Set by the migrations.'),
    ('private.english_stems', false, 'Set by the migrations.'),
    ('private.upgrade_steps', false, 'Set by the migrations.'),
    ('private.jobs', false, 'The state of this install''s jobs.'),
    ('private.schedule', false, 'This install''s schedule.'),
    ('private.channels', false, 'This install''s mail server and webhook, which are secrets.'),
    ('private.notices', false, 'What the owner has yet to hear, which a copy must not send again.'),
    ('private.outbox', false, 'Mail that waits or has gone, which a copy must not send again.'),
    ('private.pictures', false, 'The list of the uploaded files, which a restore makes anew.'),
    ('private.rate_hits', false, 'Rate counts.'),
    ('private.network_counts', false, 'Hashes of networks, which expire.'),
    ('private.stand_in_ids', false, 'Hashes of addresses, which expire.'),
    ('private.counted_today', false, 'Which browsers have been counted today.'),
    ('public.sessions', false, 'Visits of the last week. Their totals by day and country are kept.'),
    ('private.search_documents', true, 'Rebuilt from the tools.'),
    ('private.search_stems', true, 'Rebuilt from the tools.'),
    ('private.search_vocabulary', true, 'Rebuilt from the tools.'),
    ('private.tool_likeness', true, 'Rebuilt from the tools.'),
    ('private.tool_texts', true, 'Rebuilt from the tools.'),
    ('private.site_readings', true, 'Each site is read again.'),
    ('private.listing_counts', true, 'Rebuilt from the tools.')
$function$;

REVOKE ALL ON FUNCTION "private"."backup_exclusions"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."backup_exclusions"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."backup_exclusions"() TO "postgres";
