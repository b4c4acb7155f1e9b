CREATE OR REPLACE FUNCTION public.admin_reopen_proposals (
  p_ids bigint[]
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_tools public.tools[] := '{}';
  t public.tools;
  p public.proposals;
begin
  perform private.require_admin();
  for t in select * from private.lock_proposals(p_ids) loop
    for p in select * from public.proposals where tool_id = t.id and id = any (p_ids) and status <> 'open' loop
      continue when private.subject_value(t, p.subject) is distinct from
        case p.status when 'accepted' then p.undo -> 'applied' else p.replaces end;
      if p.status = 'accepted' then
        t := private.with_subject(t, p.subject, p.undo -> 'value', p.undo -> 'source');
        t.fact_checks := jsonb_strip_nulls(t.fact_checks || jsonb_build_object(p.subject, p.undo -> 'check'));
      end if;
      update public.proposals set status = 'open', undo = null where id = p.id;
    end loop;
    v_tools := v_tools || t;
  end loop;
  perform private.store_subjects(v_tools);
  return to_jsonb(array(select id from public.proposals where id = any (p_ids) and status = 'open' order by id));
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_reopen_proposals"(bigint[]) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_reopen_proposals"(bigint[]) TO "service_role";

COMMENT ON FUNCTION "public"."admin_reopen_proposals"(bigint[]) IS 'Undoes accepting or skipping, except where the tool has been edited since. Returns the ids that are open now.';

REVOKE ALL ON FUNCTION "public"."admin_reopen_proposals"(bigint[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_reopen_proposals"(bigint[]) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_reopen_proposals"(bigint[]) FROM PUBLIC, "anon";
