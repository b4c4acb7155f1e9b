CREATE OR REPLACE FUNCTION private.notify_owner (
  p_kind    text,
  p_summary text,
  p_detail  text DEFAULT ''::text,
  p_path    text DEFAULT '/admin'::text
)
  RETURNS void
  LANGUAGE sql
  SET search_path TO ''
  AS $function$
  insert into private.notices (channel, kind, summary, detail, path)
  select name, p_kind, private.excerpt(p_summary, 200), private.excerpt(p_detail, 300), p_path
  from private.channels
  -- A mail server may be in the functions' settings, which the database cannot see.
  where pace <> 'off' and p_kind <> all (muted_kinds) and (name = 'mail' or destination is not null)
    and not private.is_moving_rows() and private.setting('restoring_backup') is null
$function$;

REVOKE ALL ON FUNCTION "private"."notify_owner"(text, text, text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."notify_owner"(text, text, text, text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."notify_owner"(text, text, text, text) TO "postgres";
