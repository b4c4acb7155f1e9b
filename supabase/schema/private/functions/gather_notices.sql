CREATE OR REPLACE FUNCTION private.gather_notices (
  p_channel text
)
  RETURNS void
  LANGUAGE sql
  SET search_path TO ''
  AS $function$
  with gathered as (delete from private.notices where channel = p_channel returning *)
  insert into private.outbox (channel, kind, data)
  select p_channel, 'notices', jsonb_build_object(
    'counts', (select jsonb_object_agg(kind, n) from (select kind, count(*) n from gathered group by kind) k),
    'items', jsonb_agg(jsonb_build_object(
      'kind', kind, 'summary', summary, 'detail', detail, 'path', path, 'at', created_at) order by kind <> 'finding', id))
  from (select * from gathered order by kind <> 'finding', id limit 20) shown
  having count(*) > 0
$function$;

COMMENT ON FUNCTION "private"."gather_notices"(text) IS 'All are counted, and the first are listed, urgent findings before the rest.';

REVOKE ALL ON FUNCTION "private"."gather_notices"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."gather_notices"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."gather_notices"(text) TO "postgres";
