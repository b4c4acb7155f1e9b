CREATE OR REPLACE FUNCTION private.can_come_back (
  p_values  jsonb,
  p_tool_id integer
)
  RETURNS boolean
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
begin
  return not exists (select from public.tools where private.url_key(url) = private.url_key(p_values ->> 'url') and id <> p_tool_id)
    and (p_values ->> 'category_id' is null or exists (select from public.categories where id = (p_values ->> 'category_id')::integer));
end
$function$;

COMMENT ON FUNCTION "private"."can_come_back"(jsonb, integer) IS 'False for an address that another tool has taken since, and for a category that has gone.';

REVOKE ALL ON FUNCTION "private"."can_come_back"(jsonb, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."can_come_back"(jsonb, integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."can_come_back"(jsonb, integer) TO "postgres";
