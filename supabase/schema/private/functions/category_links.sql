CREATE OR REPLACE FUNCTION private.category_links (
  p_ids integer[]
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
begin
  return case when p_ids = '{}' then '[]' else (
    select coalesce(jsonb_agg(jsonb_build_object('name', name, 'slug', slug) order by array_position(p_ids, id)), '[]')
    from public.categories where id = any (p_ids)) end;
end
$function$;

REVOKE ALL ON FUNCTION "private"."category_links"(integer[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."category_links"(integer[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."category_links"(integer[]) TO "postgres";
