CREATE OR REPLACE FUNCTION private.listing_slice (
  l         private.listing,
  p_total   integer,
  p_without integer[],
  p_first   bigint,
  p_last    bigint
)
  RETURNS integer[]
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  v_rest integer := p_total - cardinality(p_without);
  v_first bigint := greatest(p_first, 0);
  v_last integer := greatest(least(p_last, v_rest), 0);
  -- A deep page is read from the nearer end.
  v_backwards boolean := v_first > v_rest / 2 and (l.found).ids is null;
  v_ids integer[];
begin
  if v_last <= v_first then
    return '{}';
  end if;
  execute format('select array(select t.id %s and t.id <> all ($2) order by %s offset $3 limit $4)',
    private.listing_source(l), coalesce(private.sort_order(l.sort, v_backwards), 'found.place'))
  into v_ids using l, p_without, case when v_backwards then v_rest - v_last else v_first end, v_last - v_first;
  return case when v_backwards
    then array(select id from unnest(v_ids) with ordinality as u (id, place) order by place desc) else v_ids end;
end
$function$;

COMMENT ON FUNCTION "private"."listing_slice"(private.listing, integer, integer[], bigint, bigint) IS 'The matches after place p_first and up to p_last, in order, not counting those of p_without.';

REVOKE ALL ON FUNCTION "private"."listing_slice"(private.listing, integer, integer[], bigint, bigint) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."listing_slice"(private.listing, integer, integer[], bigint, bigint) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."listing_slice"(private.listing, integer, integer[], bigint, bigint) TO "postgres";
