CREATE OR REPLACE FUNCTION private.listing_sponsors (
  l private.listing
)
  RETURNS integer[]
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  v_ids integer[] := private.running_sponsors();
begin
  -- Payment lifts no weak match.
  if (l.found).ids is not null and l.sort = 'best_match' then
    v_ids := array(select unnest(v_ids) intersect select unnest((l.found).ids[:(l.found).close_count]));
  end if;
  if l.ids is not null or v_ids = '{}' then
    return '{}';
  end if;
  execute format('select array(select t.id %s and t.id = any ($2) order by t.id)', private.listing_source(l))
  into v_ids using l, v_ids;
  return private.in_turn(v_ids);
end
$function$;

COMMENT ON FUNCTION "private"."listing_sponsors"(private.listing) IS 'The matching sponsors, in today''s turn. A visitor''s own list has none.';

REVOKE ALL ON FUNCTION "private"."listing_sponsors"(private.listing) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."listing_sponsors"(private.listing) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."listing_sponsors"(private.listing) TO "postgres";
