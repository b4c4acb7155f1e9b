CREATE OR REPLACE FUNCTION private.sole_tools (
  p_id integer
)
  RETURNS integer[]
  LANGUAGE sql
  STABLE
  SET search_path TO ''
  AS $function$
  select array(select id from public.tools where category_id = p_id and other_category_ids = '{}' order by id)
$function$;

COMMENT ON FUNCTION "private"."sole_tools"(integer) IS 'The tools that have no other category, and so go with this one.';

REVOKE ALL ON FUNCTION "private"."sole_tools"(integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."sole_tools"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."sole_tools"(integer) TO "postgres";
