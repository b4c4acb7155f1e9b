CREATE OR REPLACE FUNCTION public.admin_suggest_categories (
  p_name        text DEFAULT NULL::text,
  p_description text DEFAULT NULL::text
)
  RETURNS jsonb
  LANGUAGE sql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
  select private.require_admin();
  select coalesce(jsonb_agg(jsonb_build_object('id', c.id, 'name', c.name) order by s.place), '[]')
  from unnest(private.suggest_categories(p_name, p_description)) with ordinality as s (id, place)
  join public.categories c using (id);
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_suggest_categories"(text, text) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_suggest_categories"(text, text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."admin_suggest_categories"(text, text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_suggest_categories"(text, text) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_suggest_categories"(text, text) FROM PUBLIC, "anon";
