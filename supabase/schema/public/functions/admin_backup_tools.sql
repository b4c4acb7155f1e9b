CREATE OR REPLACE FUNCTION public.admin_backup_tools (
  p_after integer DEFAULT 0
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  SET jit TO 'off'
  AS $function$
declare
  c_most_rows constant integer := 16000;
  v_ids integer[];
  v_tables jsonb := '{}';
  v_rows jsonb;
  t record;
begin
  perform private.require_admin();
  v_ids := private.next_tools(p_after, c_most_rows);
  for t in
    select relation, of_tools from private.tool_tables()
    union all select 'public.categories', 'id in (select unnest(category_id || other_category_ids) from public.tools where id = any ($1))'
  loop
    execute format($sql$select coalesce(jsonb_agg(to_jsonb(page) - $2 order by %s), '[]') from %s page where %s$sql$,
      private.column_list(null, private.primary_key(t.relation)), t.relation, t.of_tools)
    into v_rows using v_ids, private.generated_columns(t.relation);
    v_tables := v_tables || jsonb_build_object(t.relation::text, v_rows);
  end loop;
  perform public.admin_check_no_restore();
  return jsonb_build_object('tables', v_tables, 'next', v_ids[cardinality(v_ids)]);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_backup_tools"(integer) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_backup_tools"(integer) TO "service_role";

COMMENT ON FUNCTION "public"."admin_backup_tools"(integer) IS 'Some tools, live or in the trash, with their rows and categories. Stable, so all are of one moment. Pass `next` as p_after until it is null.';

REVOKE ALL ON FUNCTION "public"."admin_backup_tools"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_backup_tools"(integer) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_backup_tools"(integer) FROM PUBLIC, "anon";
