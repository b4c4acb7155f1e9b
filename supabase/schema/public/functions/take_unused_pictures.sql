CREATE OR REPLACE FUNCTION public.take_unused_pictures()
  RETURNS jsonb
  LANGUAGE sql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
  with due as (
    select name, used_at from private.pictures
    where check_at <= now() and private.setting('restoring_backup') is null
    order by check_at limit 500 for update skip locked
  ), judged as (
    select name, is_used, not is_used and used_at < now() - interval '30 days' as is_leaving
    from due, lateral (select name in (select private.pictures_in_use()) as is_used) usage
  ), marked as (
    update private.pictures p set
      used_at = case when is_used then now() else p.used_at end,
      check_at = now() + interval '1 day',
      leaving_until = case when is_leaving then now() + interval '7 minutes' end
    from judged where p.name = judged.name
    returning p.name, is_leaving
  )
  select jsonb_build_object('checked', count(*), 'unused', coalesce(jsonb_agg(name) filter (where is_leaving), '[]'))
  from marked
$function$;

GRANT EXECUTE ON FUNCTION "public"."take_unused_pictures"() TO "service_role";

COMMENT ON FUNCTION "public"."take_unused_pictures"() IS 'Looks at each picture daily. One stays for 30 days after its last use, so that a change can be undone.';

REVOKE ALL ON FUNCTION "public"."take_unused_pictures"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."take_unused_pictures"() TO "postgres";

REVOKE ALL ON FUNCTION "public"."take_unused_pictures"() FROM PUBLIC, "anon", "authenticated";
