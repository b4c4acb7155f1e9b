CREATE OR REPLACE FUNCTION private.count_traffic (
  p_kind text,
  p_name text
)
  RETURNS void
  LANGUAGE sql
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  AS $function$
  insert into public.traffic_daily_stats as s (kind, day, name, count) values (p_kind, private.today(), p_name, 1)
  on conflict (kind, day, name) do update set count = s.count + 1
$function$;

REVOKE ALL ON FUNCTION "private"."count_traffic"(text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."count_traffic"(text, text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."count_traffic"(text, text) TO "postgres";
