CREATE OR REPLACE FUNCTION private.share_categories (
  t    public.tools,
  kept public.tools
)
  RETURNS integer[]
  LANGUAGE plpgsql
  SET search_path TO ''
  AS $function$
declare
  c_most_others constant integer := 9;
  v_ids integer[] := array(
    select id from unnest(t.category_id || t.other_category_ids) with ordinality as own (id, place)
    where id is not null and id <> all (array_remove(kept.category_id || kept.other_category_ids, null))
    order by place limit c_most_others - cardinality(kept.other_category_ids));
begin
  -- Naming category_id wakes its triggers, for a tool whose first category this is.
  update public.tools set category_id = category_id, other_category_ids = other_category_ids || v_ids where id = kept.id and v_ids <> '{}';
  return v_ids;
end
$function$;

COMMENT ON FUNCTION "private"."share_categories"(public.tools, public.tools) IS 'Lists the tool that stays wherever its duplicate was, as far as there is room. Returns the categories that it added.';

REVOKE ALL ON FUNCTION "private"."share_categories"(public.tools, public.tools) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."share_categories"(public.tools, public.tools) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."share_categories"(public.tools, public.tools) TO "postgres";
