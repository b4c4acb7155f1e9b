CREATE OR REPLACE FUNCTION public.admin_accept_proposals (
  p_ids  bigint[],
  p_edit jsonb    DEFAULT NULL::jsonb
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_edited constant jsonb := p_edit -> 'value';
  v_tools public.tools[] := '{}';
  v_value jsonb;
  v_undo jsonb;
  t public.tools;
  p public.proposals;
begin
  perform private.require_admin();
  perform private.require(p_edit is null or (v_edited is not null and cardinality(p_ids) = 1), 'Edit one proposal at a time, and give its value.');
  for t in select * from private.lock_proposals(p_ids) loop
    for p in select * from public.proposals where tool_id = t.id and id = any (p_ids) and status = 'open' loop
      continue when private.is_suggestion(p.origin) and cardinality(p_ids) > 1;
      v_value := coalesce(v_edited, case p.subject when 'category' then private.existing_categories(p.value) #> '{0,id}' else p.value end);
      perform private.require(v_edited is null or jsonb_typeof(v_edited) = case p.subject when 'category' then 'number' else jsonb_typeof(p.value) end,
        'That value does not fit this field.');
      continue when v_value is null;
      v_undo := jsonb_build_object('value', p.replaces, 'source', t.sources -> p.subject, 'check', t.fact_checks -> p.subject);
      t := private.with_accepted(t, p, v_value);
      perform private.require(v_edited is null or private.subject_value(t, p.subject) is not null, 'Give a value, or skip the proposal.');
      update public.proposals
      set status = 'accepted', undo = jsonb_strip_nulls(v_undo || jsonb_build_object('applied', private.subject_value(t, subject)))
      where id = p.id;
    end loop;
    v_tools := v_tools || t;
  end loop;
  perform private.store_subjects(v_tools);
  -- Another tab may have accepted it first, without this edit.
  return to_jsonb(array(
    select id from public.proposals
    where id = any (p_ids) and status = 'accepted' and (v_edited is null or undo -> 'applied' = jsonb_strip_nulls(v_edited)) order by id));
exception when data_exception or check_violation or foreign_key_violation then
  raise exception using errcode = 'PT422', message = 'That value does not fit this field.';
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_accept_proposals"(bigint[], jsonb) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_accept_proposals"(bigint[], jsonb) TO "service_role";

COMMENT ON FUNCTION "public"."admin_accept_proposals"(bigint[], jsonb) IS 'With p_edit, its `value` in place of the proposed one. Returns the ids that are accepted now; any other has been overtaken, suggests no category, or is someone''s suggestion among others.';

REVOKE ALL ON FUNCTION "public"."admin_accept_proposals"(bigint[], jsonb) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_accept_proposals"(bigint[], jsonb) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_accept_proposals"(bigint[], jsonb) FROM PUBLIC, "anon";
