CREATE OR REPLACE FUNCTION public.admin_revoke_claim (
  p_id bigint
)
  RETURNS void
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  c private.claims;
  t public.tools;
begin
  perform private.require_admin();
  select * into t from public.tools where id = (select tool_id from private.claims where id = p_id) for no key update;
  select * into c from private.claims where id = p_id and status <> 'revoked';
  if not found then
    return;
  end if;
  -- What was accepted stays, but no longer as the maker's word, unless another maker has given it since.
  update public.tools set fact_checks = fact_checks || withdrawn.checks from (
    select jsonb_object_agg(subject, (t.fact_checks -> subject) - 'maker_on') as checks
    from (
      select distinct on (subject) subject, maker from public.proposals
      where tool_id = t.id and origin = 'maker' and status = 'accepted' and undo -> 'applied' = value
        and value = private.subject_value(t, subject)
      order by subject, maker = c.email) said
    where maker = c.email and t.fact_checks -> subject ? 'maker_on') withdrawn
  where id = t.id and withdrawn.checks is not null;
  -- Nor may an Undo bring it back.
  update public.proposals p set undo = undo #- '{check,maker_on}'
  where tool_id = t.id and status = 'accepted' and exists (
    select from public.proposals where (tool_id, subject, maker, status) = (t.id, p.subject, c.email, 'accepted'));
  perform private.end_claim(c, 'revoked');
  delete from public.proposals where (tool_id, maker) = (c.tool_id, c.email);
  perform private.audit('revoked', 'claim', 1, private.audit_items(array[t.name]));
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_revoke_claim"(bigint) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_revoke_claim"(bigint) TO "service_role";

REVOKE ALL ON FUNCTION "public"."admin_revoke_claim"(bigint) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_revoke_claim"(bigint) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_revoke_claim"(bigint) FROM PUBLIC, "anon";
