CREATE OR REPLACE FUNCTION public.admin_find_categories (
  p_names text[]
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  perform private.require_admin();
  perform private.require(private.is_short_list(coalesce(p_names, '{null}'), 500, 200), 'Give a list of at most 500 names.');
  return (select coalesce(jsonb_agg(private.find_category(given) order by place), '[]') from unnest(p_names) with ordinality u (given, place));
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_find_categories"(text[]) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_find_categories"(text[]) TO "service_role";

COMMENT ON FUNCTION "public"."admin_find_categories"(text[]) IS 'For each name or "Parent > Child", the id of the category that an import would use, or null.';

REVOKE ALL ON FUNCTION "public"."admin_find_categories"(text[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_find_categories"(text[]) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_find_categories"(text[]) FROM PUBLIC, "anon";
