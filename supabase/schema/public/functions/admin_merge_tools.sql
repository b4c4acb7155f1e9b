CREATE OR REPLACE FUNCTION public.admin_merge_tools (
  p_ids      integer[],
  p_into_ids integer[]
)
  RETURNS integer[]
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_ids integer[] := '{}';
  v_pair record;
  v_earlier integer[];
  t public.tools;
  kept public.tools;
begin
  perform private.require_admin();
  perform private.require(cardinality(p_ids) between 1 and 50 and array_dims(p_ids) = array_dims(p_into_ids) and array_ndims(p_ids) = 1,
    'Give 1 to 50 tools, and for each the tool to keep.');
  perform from public.tools where id = any (p_ids || array(select private.merged_into(unnest(p_into_ids)))) order by id for update;

  for v_pair in select * from unnest(p_ids, p_into_ids) as pair (id, into_id) loop
    select * into t from public.tools where id = v_pair.id and id <> all (v_ids);
    select * into kept from public.tools where id = private.merged_into(v_pair.into_id);
    continue when t.id is null or kept.id is null or kept.id = t.id;
    perform private.require(t.is_draft or not kept.is_draft, format('%s is a draft, so it cannot take the place of %s.', kept.name, t.name));

    perform private.propose(kept, subject, value, 'duplicate', t.url, null)
    from unnest(array_remove(private.proposal_subjects(), 'category')) subject, private.subject_value(t, subject) value
    where value is not null and t.fact_checks #> array[subject, 'lost_on'] is null;
    v_earlier := array(select merged_id from private.tool_merges where tool_id = t.id);
    update private.tool_merges set tool_id = kept.id where tool_id = t.id;
    insert into private.tool_merges values (t.id, kept.id, private.move_marks(t.id, kept.id)
      || jsonb_build_object('categories', private.share_categories(t, kept), 'merges', v_earlier))
    on conflict (merged_id) do update set tool_id = excluded.tool_id, moved = excluded.moved;
    v_ids := v_ids || t.id;
  end loop;

  perform private.audit('merged', 'tool', cardinality(v_ids), private.audit_items(array(
    select d.name || ' into ' || k.name from public.tools d join public.tools k on k.id = private.merged_into(d.id) where d.id = any (v_ids))));
  perform private.trash_tools(v_ids);
  return array(select merged_id from private.tool_merges where merged_id = any (p_ids) order by 1);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_merge_tools"(integer[], integer[]) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_merge_tools"(integer[], integer[]) TO "service_role";

COMMENT ON FUNCTION "public"."admin_merge_tools"(integer[], integer[]) IS 'The duplicates go to the trash, and restoring one undoes its merge. Returns those that are merged now.';

REVOKE ALL ON FUNCTION "public"."admin_merge_tools"(integer[], integer[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_merge_tools"(integer[], integer[]) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_merge_tools"(integer[], integer[]) FROM PUBLIC, "anon";
