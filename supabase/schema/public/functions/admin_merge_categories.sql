CREATE OR REPLACE FUNCTION public.admin_merge_categories (
  p_id      integer,
  p_into_id integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  c_batch constant integer := 250;
  v_family integer[];
  v_moved integer;
  v_is_done boolean;
begin
  perform private.require_admin();
  perform private.require(p_id <> p_into_id, 'Choose two different categories.');
  perform from public.categories where id = p_id for update;
  perform private.require_category(p_id);
  perform private.require_category(p_into_id);

  v_family := private.category_family(p_id);
  v_moved := private.leave_category(p_id, p_into_id, c_batch);
  v_is_done := private.trash_empty_categories(array[p_id]) > 0;
  -- Its children follow its tools. The trash has their old places.
  insert into private.category_parents
  select id, coalesce((select parent_id from private.category_parents where category_id = p_into_id), p_into_id)
  from unnest(v_family) id where v_is_done and id not in (p_id, p_into_id);
  return jsonb_build_object('moved', v_moved, 'done', v_is_done);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_merge_categories"(integer, integer) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_merge_categories"(integer, integer) TO "service_role";

COMMENT ON FUNCTION "public"."admin_merge_categories"(integer, integer) IS 'Moves one batch, to fit hosted time limits. The call that empties the category also deletes it.';

REVOKE ALL ON FUNCTION "public"."admin_merge_categories"(integer, integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_merge_categories"(integer, integer) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_merge_categories"(integer, integer) FROM PUBLIC, "anon";
