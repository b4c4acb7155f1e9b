CREATE OR REPLACE FUNCTION public.admin_delete_category (
  p_id         integer,
  p_tool_count integer
)
  RETURNS integer
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_count integer;
begin
  perform private.require_admin();
  perform from public.categories where id = p_id for update;
  perform private.require_category(p_id);
  v_count := cardinality(private.sole_tools(p_id));
  perform private.require(v_count <= p_tool_count,
    format('The number of tools in this category is now %s. Please confirm again.', v_count), 'PT409');
  return private.trash_category(p_id);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_delete_category"(integer, integer) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_delete_category"(integer, integer) TO "service_role";

COMMENT ON FUNCTION "public"."admin_delete_category"(integer, integer) IS 'p_tool_count is the number that the owner agreed to lose.';

REVOKE ALL ON FUNCTION "public"."admin_delete_category"(integer, integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_delete_category"(integer, integer) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_delete_category"(integer, integer) FROM PUBLIC, "anon";
