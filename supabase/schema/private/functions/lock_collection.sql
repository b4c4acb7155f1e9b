CREATE OR REPLACE FUNCTION private.lock_collection (
  p_id integer
)
  RETURNS public.collections
  LANGUAGE plpgsql
  SET search_path TO ''
  AS $function$
declare
  c public.collections;
begin
  select * into c from public.collections where id = p_id and deleted_at is null for update;
  perform private.require(found, 'This collection has been deleted.', 'PT404');
  return c;
end
$function$;

REVOKE ALL ON FUNCTION "private"."lock_collection"(integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."lock_collection"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."lock_collection"(integer) TO "postgres";
