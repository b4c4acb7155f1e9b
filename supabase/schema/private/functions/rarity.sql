CREATE OR REPLACE FUNCTION private.rarity (
  p_tools  real,
  p_listed integer
)
  RETURNS real
  LANGUAGE plpgsql
  IMMUTABLE
  SET search_path TO ''
  AS $function$
begin
  return ln(1 + (greatest(p_listed - p_tools, 0) + 0.5) / (p_tools + 0.5));
end
$function$;

COMMENT ON FUNCTION "private"."rarity"(real, integer) IS 'BM25''s weight for a word that this many tools use.';

REVOKE ALL ON FUNCTION "private"."rarity"(real, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."rarity"(real, integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."rarity"(real, integer) TO "postgres";
