CREATE OR REPLACE FUNCTION private.in_turn (
  p_ids integer[],
  p_day date      DEFAULT private.today()
)
  RETURNS integer[]
  LANGUAGE plpgsql
  IMMUTABLE
  SET search_path TO ''
  AS $function$
declare
  v_passed integer := (p_day - date '1970-01-01') % greatest(cardinality(p_ids), 1);
begin
  return p_ids[v_passed + 1 :] || p_ids[: v_passed];
end
$function$;

COMMENT ON FUNCTION "private"."in_turn"(integer[], date) IS 'The same ring, from a start that moves on by one each day. The offline copy has a twin, inTurn.';

REVOKE ALL ON FUNCTION "private"."in_turn"(integer[], date) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."in_turn"(integer[], date) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."in_turn"(integer[], date) TO "postgres";
