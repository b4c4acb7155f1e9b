CREATE OR REPLACE FUNCTION private.queue_sites (
  p_ids integer[]
)
  RETURNS void
  LANGUAGE sql
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  AS $function$
  -- Blank tools go first.
  insert into private.site_readings (tool_id, host, due_at)
  select id, private.host_of(url),
    case when discontinued_at is not null then 'infinity' when description = '' then now() - interval '1 year' else now() end
  from public.tools where id = any (p_ids)
  on conflict (tool_id) do update set host = excluded.host, due_at = excluded.due_at, attempts = 0, problem = null;
$function$;

REVOKE ALL ON FUNCTION "private"."queue_sites"(integer[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."queue_sites"(integer[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."queue_sites"(integer[]) TO "postgres";
