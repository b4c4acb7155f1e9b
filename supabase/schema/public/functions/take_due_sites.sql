CREATE OR REPLACE FUNCTION public.take_due_sites (
  p_limit integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  SET jit TO 'off'
  AS $function$
declare
  -- Longer than a hosted call may last.
  c_lease constant interval := '3 minutes';
  v_ids integer[] := '{}';
  v_hosts text[];
  v_next private.site_readings;
begin
  perform private.require(p_limit between 1 and 50, 'Take 1 to 50 sites at a time.');
  perform private.require_no_restore();
  -- One tool to a host, over all callers, so that no site gets two requests at once.
  perform pg_advisory_xact_lock(hashtext('take_due_sites'));
  v_hosts := array(select host from private.site_readings where taken_until > now());
  while cardinality(v_ids) < p_limit loop
    select * into v_next from private.site_readings where due_at <= now() and host <> all (v_hosts) order by due_at, tool_id limit 1;
    exit when not found;
    v_ids := v_ids || v_next.tool_id;
    v_hosts := v_hosts || v_next.host;
  end loop;
  -- A page that crashes the function must not stay first in line.
  update private.site_readings
  set taken_until = now() + c_lease, due_at = now() + c_lease * 4 ^ least(attempts, 6), attempts = attempts + 1
  where tool_id = any (v_ids);

  return to_jsonb(array(
    select jsonb_build_object('id', t.id, 'name', t.name, 'url', t.url, 'sources', t.sources,
      'isUnsafe', private.tool_safety(t) ->> 'verdict' = 'unsafe', 'askedModel', r.asked_model)
    from public.tools t join private.site_readings r on r.tool_id = t.id where t.id = any (v_ids) order by t.id));
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."take_due_sites"(integer) TO "service_role";

REVOKE ALL ON FUNCTION "public"."take_due_sites"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."take_due_sites"(integer) TO "postgres";

REVOKE ALL ON FUNCTION "public"."take_due_sites"(integer) FROM PUBLIC, "anon", "authenticated";
