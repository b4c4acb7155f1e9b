CREATE OR REPLACE FUNCTION public.store_imported_tools (
  p_import_id integer,
  p_tools     jsonb,
  p_is_retry  boolean DEFAULT false
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  SET jit TO 'off'
  AS $function$
declare
  v_import public.imports;
  v_new jsonb[];
  v_listed_as jsonb;
  v_names text[];
begin
  -- Just after a batch the statistics still say that the tables are small, so scans are ruled out above.
  perform private.lock_addresses();
  v_import := private.lock_import(p_import_id);
  perform private.require(v_import.undone_at is null, 'This import has been undone.', 'PT409');

  select coalesce(array_agg(tool order by place) filter (where listed_as is null), '{}'),
    -- What the attempt whose reply was lost has added counts as added.
    coalesce(jsonb_agg(case when not is_own then listed_as end order by place), '[]')
  into v_new, v_listed_as
  from (
    select tool, place, coalesce(
      (select name from public.tools where private.url_key(url) = key limit 1),
      case when row_number() over same_address > 1 then first_value(tool ->> 'name') over same_address end) as listed_as,
      p_is_retry and row_number() over same_address = 1 and exists (
        select from public.tools t join private.imported_tools i on i.tool_id = t.id
        where private.url_key(t.url) = key and i.import_id = p_import_id) as is_own
    from jsonb_array_elements(p_tools) with ordinality e (tool, place), private.url_key(tool ->> 'url') key
    window same_address as (partition by key order by place)) judged;
  if v_new = '{}' then
    return v_listed_as;
  end if;

  perform private.set_moving_rows(true);
  perform private.import_categories(v_import, v_new);
  with added as (
    select id, name from private.add_tools(array(select private.with_category_ids(tool) from unnest(v_new) tool))
  ), noted as (
    insert into private.imported_tools select id, p_import_id from added
  )
  select array_agg(name) into v_names from added;
  perform private.discontinue_imported(v_new);
  perform private.set_moving_rows(false);

  update public.imports set added_count = added_count + cardinality(v_names) where id = p_import_id;
  perform private.audit('imported', 'tool', cardinality(v_names), private.audit_items(v_names),
    'import ' || p_import_id, v_import.file_name);
  return v_listed_as;
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."store_imported_tools"(integer, jsonb, boolean) TO "service_role";

REVOKE ALL ON FUNCTION "public"."store_imported_tools"(integer, jsonb, boolean) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."store_imported_tools"(integer, jsonb, boolean) TO "postgres";

REVOKE ALL ON FUNCTION "public"."store_imported_tools"(integer, jsonb, boolean) FROM PUBLIC, "anon", "authenticated";
