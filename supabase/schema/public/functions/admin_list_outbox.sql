CREATE OR REPLACE FUNCTION public.admin_list_outbox (
  p_page integer DEFAULT 1
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  c_page_size constant integer := 10;
  v_total integer;
  v_page integer;
begin
  perform private.require_admin();
  perform private.require(p_page >= 1, 'Pages start at 1.');
  select count(*) into v_total from private.outbox;
  v_page := private.nearest_page(v_total, p_page, c_page_size);
  return private.paging(v_total, v_page, c_page_size) || jsonb_build_object(
    'entries', (
      select coalesce(jsonb_agg(e order by sent_at is not null, created_at desc, id), '[]') from (
        -- Never `data`, which may hold a maker's private link.
        select id, channel, recipient, kind, created_at, due_at, sent_at, attempts, error, case
          when sent_at is not null then 'sent'
          when not private.is_free(o) then 'sending'
          when private.is_waiting(o) then 'waiting'
          else 'failed' end as state
        from private.outbox o order by sent_at is not null, created_at desc, id
        offset (v_page - 1) * c_page_size limit c_page_size) e),
    'ungathered', (
      select coalesce(jsonb_object_agg(channel, n), '{}') from (select channel, count(*) n from private.notices group by channel) c))
    || (
      select jsonb_build_object(
        'retrying', count(*) filter (where private.is_waiting(o) and attempts > 0 and error is not null),
        'failed', count(*) filter (where not private.is_waiting(o)))
      from private.outbox o where sent_at is null);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_list_outbox"(integer) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_list_outbox"(integer) TO "service_role";

REVOKE ALL ON FUNCTION "public"."admin_list_outbox"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_list_outbox"(integer) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_list_outbox"(integer) FROM PUBLIC, "anon";
