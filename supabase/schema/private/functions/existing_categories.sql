CREATE OR REPLACE FUNCTION private.existing_categories (
  p_ids jsonb
)
  RETURNS jsonb
  LANGUAGE sql
  STABLE
  SET search_path TO ''
  AS $function$
  select coalesce(jsonb_agg(jsonb_build_object('id', c.id, 'name', c.name) order by place), '[]')
  from jsonb_array_elements(p_ids) with ordinality as e (id, place) join public.categories c on c.id = e.id::integer
$function$;

REVOKE ALL ON FUNCTION "private"."existing_categories"(jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."existing_categories"(jsonb) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."existing_categories"(jsonb) TO "postgres";
