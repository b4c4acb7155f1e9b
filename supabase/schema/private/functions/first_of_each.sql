CREATE OR REPLACE FUNCTION private.first_of_each (
  p_ids integer[]
)
  RETURNS integer[]
  LANGUAGE plpgsql
  IMMUTABLE
  SET search_path TO ''
  AS $function$
begin
  return array(select id from unnest(p_ids) with ordinality as u (id, place) group by id order by min(place));
end
$function$;

REVOKE ALL ON FUNCTION "private"."first_of_each"(integer[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."first_of_each"(integer[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."first_of_each"(integer[]) TO "postgres";
