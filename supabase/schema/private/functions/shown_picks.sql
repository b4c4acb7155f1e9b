CREATE OR REPLACE FUNCTION private.shown_picks (
  p_collection_id integer
)
  RETURNS integer[]
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  AS $function$
begin
  return array(
    select t.id from public.collection_picks p join public.tools t on t.id = p.tool_id
    where p.collection_id = p_collection_id and t.listed
      and case when t.safety_overridden and t.safety_expires_at <= now() then not private.is_hidden_again(t) else true end
    order by p.place, p.tool_id);
end
$function$;

COMMENT ON FUNCTION "private"."shown_picks"(integer) IS 'The ids of the picked tools that have a card, in order.';

REVOKE ALL ON FUNCTION "private"."shown_picks"(integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."shown_picks"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."shown_picks"(integer) TO "postgres";
