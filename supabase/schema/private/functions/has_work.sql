CREATE OR REPLACE FUNCTION private.has_work (
  p_job text
)
  RETURNS boolean
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  SET jit TO 'off'
  AS $function$
declare
  v_has boolean;
  r record;
begin
  case p_job
    when 'links' then
      return private.due_links(1) <> '{}' or exists (select from public.affiliate_links where due_at <= now());
    when 'sites' then
      return exists (select from private.site_readings where due_at <= now());
    when 'notifications' then
      return private.has_outgoing();
    when 'housekeeping' then
      for r in select * from private.retention() loop
        execute format('select exists (select from %s where %s)', r.relation, r.is_old) into v_has;
        exit when v_has;
      end loop;
      return v_has
        or exists (select from public.tools where is_draft and publish_on <= private.today())
        or private.outdated_sponsors() <> '{}'
        or exists (select from private.trash where deleted_at < private.trash_cutoff())
        or exists (select from private.pictures where check_at <= now())
        or exists (
          select from public.tools
          where safety_verdict <> 'unsafe' and safety_overridden in (true, false) and safety_expires_at <= now());
  end case;
end
$function$;

REVOKE ALL ON FUNCTION "private"."has_work"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."has_work"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."has_work"(text) TO "postgres";
