CREATE OR REPLACE FUNCTION public.finish_job (
  p_run_id      uuid,
  p_done        integer,
  p_error       text    DEFAULT NULL::text,
  p_off_because text    DEFAULT NULL::text
)
  RETURNS void
  LANGUAGE sql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
  update private.jobs set
    run_id = null, running_until = null, finished_at = now(), done = p_done, error = left(p_error, 300),
    off_because = p_off_because, failures = case when p_error is null then 0 else failures + 1 end,
    not_before = now() + case
      when p_error is not null then private.back_off(failures + 1)
      when p_off_because is not null then interval '1 hour'
      -- Someone is waiting for a notification.
      when name = 'notifications' or private.has_work(name) then interval '0'
      -- Work that trickles in is gathered, rather than each piece costing a call.
      else interval '10 minutes' end
  where run_id = p_run_id
$function$;

GRANT EXECUTE ON FUNCTION "public"."finish_job"(uuid, integer, text, text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."finish_job"(uuid, integer, text, text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."finish_job"(uuid, integer, text, text) TO "postgres";

REVOKE ALL ON FUNCTION "public"."finish_job"(uuid, integer, text, text) FROM PUBLIC, "anon", "authenticated";
