CREATE OR REPLACE FUNCTION private.use_of (
  p_stem text,
  OUT    tools integer,
  OUT    titled integer
)
  RETURNS record
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  AS $function$
begin
  select coalesce(sum(s.tools), 0), coalesce(sum(s.titled), 0) into tools, titled
  from private.search_stems s where stem = p_stem collate "C";
end
$function$;

REVOKE ALL ON FUNCTION "private"."use_of"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."use_of"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."use_of"(text) TO "postgres";
