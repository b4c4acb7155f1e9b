CREATE OR REPLACE FUNCTION private.category_named (
  p_name text
)
  RETURNS integer
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
begin
  return (select id from public.categories where lower(btrim(name)) = lower(p_name));
end
$function$;

REVOKE ALL ON FUNCTION "private"."category_named"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."category_named"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."category_named"(text) TO "postgres";
