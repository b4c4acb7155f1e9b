CREATE OR REPLACE FUNCTION public.admin_save_category (
  p_name         text,
  p_icon         text    DEFAULT NULL::text,
  p_id           integer DEFAULT NULL::integer,
  p_introduction text    DEFAULT NULL::text,
  p_sort_order   integer DEFAULT NULL::integer,
  p_parent_id    integer DEFAULT NULL::integer
)
  RETURNS integer
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_name text := btrim(regexp_replace(p_name, '\s+', ' ', 'g'));
  v_icon text := nullif(btrim(p_icon), '');
  v_introduction text := btrim(p_introduction, E' \t\r\n');
  v_id integer;
  v_former_parent integer;
begin
  perform private.require_admin();
  perform private.require(v_name <> '', 'Please enter a category name');
  perform private.require(char_length(v_name) <= 60, 'A category name can have at most 60 characters.');
  perform private.require(lower(v_name) <> 'all', '"All" is the button that shows every category.');
  perform private.require(v_icon is null or v_icon ~ '^[A-Za-z0-9]{1,60}$', 'This is not the name of an icon.');
  perform private.require(coalesce(char_length(v_introduction), 0) <= 1000, 'An introduction can have at most 1,000 characters.');
  perform private.require(coalesce(p_sort_order, 0) between 0 and 9999, 'A position is a number from 1 to 9,999.');
  perform private.require((p_parent_id = p_id) is not true, 'A category cannot be its own parent.');
  perform private.require_category(p_parent_id) where p_parent_id <> 0;

  if p_id is null then
    insert into public.categories (name, icon, introduction, sort_order)
    values (v_name, v_icon, nullif(v_introduction, ''), nullif(p_sort_order, 0)) returning id into v_id;
  else
    perform private.require_category(p_id);
    update public.categories set name = v_name, icon = v_icon,
      introduction = nullif(coalesce(v_introduction, introduction), ''), sort_order = nullif(coalesce(p_sort_order, sort_order), 0)
    where id = p_id returning id into v_id;
  end if;

  select parent_id into v_former_parent from private.category_parents where category_id = v_id;
  if p_parent_id <> coalesce(v_former_parent, 0) then
    delete from private.category_parents where category_id = v_id;
    insert into private.category_parents select v_id, p_parent_id where p_parent_id <> 0;
    perform private.audit('changed', 'category', 1, jsonb_build_array(jsonb_build_object('name', v_name, 'changes',
      jsonb_build_object('parent', array[
        (select name from public.categories where id = v_former_parent), (select name from public.categories where id = p_parent_id)]))))
    where p_id is not null;
  end if;
  return v_id;
exception when unique_violation then
  raise exception using errcode = 'PT409', message = format('There is already a category named "%s".', v_name);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_save_category"(text, text, integer, text, integer, integer) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_save_category"(text, text, integer, text, integer, integer) TO "service_role";

COMMENT ON FUNCTION "public"."admin_save_category"(text, text, integer, text, integer, integer) IS 'An introduction, order or parent that is left out stays. An empty text, or 0, removes it.';

REVOKE ALL ON FUNCTION "public"."admin_save_category"(text, text, integer, text, integer, integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_save_category"(text, text, integer, text, integer, integer) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_save_category"(text, text, integer, text, integer, integer) FROM PUBLIC, "anon";
