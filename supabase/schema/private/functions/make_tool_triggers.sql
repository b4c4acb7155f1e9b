CREATE OR REPLACE FUNCTION private.make_tool_triggers()
  RETURNS void
  LANGUAGE plpgsql
  SET search_path TO ''
  AS $function$
declare
  v_all text[] := private.edited_fields();
  v_facts text[] := array(select name from private.tool_fields() where is_fact);
  v_counted text[] := '{listed,category_id,other_category_ids}'
    || array(select name from private.tool_fields() where filter is not null);
begin
  execute format('create or replace trigger touch_updated_at before update of %s, discontinued_at on public.tools
    for each row when ((%s, old.discontinued_at) is distinct from (%s, new.discontinued_at))
    execute function private.touch_updated_at()',
    private.column_list(null, v_facts), private.column_list('old', v_facts), private.column_list('new', v_facts));
  execute format('create or replace trigger count_moved after update on public.tools for each row
    when ((%s) is distinct from (%s)) execute function private.count_listed()',
    private.column_list('old', v_counted), private.column_list('new', v_counted));

  drop trigger audit_inserted on public.tools;
  drop trigger audit_expected on public.tools;
  drop trigger audit_updated on public.tools;
  drop trigger audit_deleted on public.tools;
  perform private.audit_changes('public.tools', 'tool', 'name', private.column_list(null, v_all) || ', discontinued_at',
    private.column_list(null, array_remove(array_remove(v_all, 'category_id'), 'other_category_ids'))
      || ', (select c.name from public.categories c where c.id = category_id) as category'
      || ', array(select c.name from public.categories c where c.id = any (other_category_ids) order by 1) as other_categories'
      || ', discontinued_at is not null as discontinued');
end
$function$;

REVOKE ALL ON FUNCTION "private"."make_tool_triggers"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."make_tool_triggers"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."make_tool_triggers"() TO "postgres";
