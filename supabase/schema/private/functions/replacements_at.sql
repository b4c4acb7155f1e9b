CREATE OR REPLACE FUNCTION private.replacements_at (
  p_urls    jsonb,
  p_tool_id integer
)
  RETURNS integer[]
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
begin
  return array(
    select t.id from jsonb_array_elements_text(p_urls) with ordinality u (given, place),
      lateral (select id from public.tools where private.url_key(url) = private.url_key(given) order by listed desc, id limit 1) t
    where t.id <> p_tool_id group by t.id order by min(place));
end
$function$;

REVOKE ALL ON FUNCTION "private"."replacements_at"(jsonb, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."replacements_at"(jsonb, integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."replacements_at"(jsonb, integer) TO "postgres";
