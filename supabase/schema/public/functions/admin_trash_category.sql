CREATE OR REPLACE FUNCTION public.admin_trash_category (
  p_id         integer,
  p_tool_count integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_name text;
  v_ids integer[];
  v_moved integer;
begin
  perform private.require_admin();
  select name into v_name from public.categories where id = p_id for update;
  perform private.require_category(p_id);
  v_ids := private.sole_tools(p_id);
  perform private.require(cardinality(v_ids) <= p_tool_count,
    format('The number of tools in this category is now %s. Please confirm again.', cardinality(v_ids)), 'PT409');
  v_moved := private.trash_tools(private.first_tools(v_ids[:500]), 'category', p_id, v_name);
  if v_moved = cardinality(v_ids) then
    perform private.leave_category(p_id, null, 250);
  end if;
  return jsonb_build_object('moved', v_moved, 'done', private.trash_empty_categories(array[p_id]) > 0);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_trash_category"(integer, integer) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_trash_category"(integer, integer) TO "service_role";

COMMENT ON FUNCTION "public"."admin_trash_category"(integer, integer) IS 'Moves one batch, and the category with the last. p_tool_count is how many more tools the owner has agreed to lose.';

REVOKE ALL ON FUNCTION "public"."admin_trash_category"(integer, integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_trash_category"(integer, integer) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_trash_category"(integer, integer) FROM PUBLIC, "anon";
