CREATE OR REPLACE FUNCTION private.with_category_ids (
  p_tool jsonb
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
begin
  return p_tool || jsonb_build_object('category_id', private.find_category(p_tool ->> 'category'),
    'other_category_ids', array(select private.find_category(jsonb_array_elements_text(p_tool -> 'other_categories'))));
end
$function$;

COMMENT ON FUNCTION "private"."with_category_ids"(jsonb) IS 'A row of a file as tool fields, once private.import_categories has made its categories.';

REVOKE ALL ON FUNCTION "private"."with_category_ids"(jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."with_category_ids"(jsonb) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."with_category_ids"(jsonb) TO "postgres";
