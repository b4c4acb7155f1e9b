CREATE OR REPLACE FUNCTION public.find_listed_tool (
  p_url text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  perform private.require(char_length(p_url) <= 2048, 'The address can have at most 2048 characters.');
  return (
    select jsonb_build_object('id', id, 'name', name, 'listed', listed, 'discontinued', discontinued_at is not null)
    from public.tools where private.url_key(url) = private.url_key(p_url) and not is_draft order by listed desc, id limit 1);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."find_listed_tool"(text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."find_listed_tool"(text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."find_listed_tool"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."find_listed_tool"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."find_listed_tool"(text) TO "postgres";
