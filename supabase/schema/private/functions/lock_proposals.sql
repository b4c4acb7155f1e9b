CREATE OR REPLACE FUNCTION private.lock_proposals (
  p_ids bigint[]
)
  RETURNS SETOF public.tools
  LANGUAGE plpgsql
  SET search_path TO ''
  AS $function$
begin
  perform private.require(cardinality(p_ids) between 1 and 200 and array_ndims(p_ids) = 1, 'Choose 1 to 200 proposals at a time.');
  return query select * from public.tools
    where id = any (array(select tool_id from public.proposals where id = any (p_ids))) order by id for no key update;
end
$function$;

COMMENT ON FUNCTION "private"."lock_proposals"(bigint[]) IS 'Their tools. Whatever changes a proposal holds its tool''s lock.';

REVOKE ALL ON FUNCTION "private"."lock_proposals"(bigint[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."lock_proposals"(bigint[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."lock_proposals"(bigint[]) TO "postgres";
