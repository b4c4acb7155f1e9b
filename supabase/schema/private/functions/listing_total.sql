CREATE OR REPLACE FUNCTION private.listing_total (
  l private.listing
)
  RETURNS integer
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  v_facts bigint;
  v_total integer;
  v_hidden integer[];
begin
  if l.ids is not null then
    execute 'select count(*) ' || private.listing_source(l) into v_total using l;
  elsif (l.found).ids is not null then
    v_total := cardinality((l.found).ids);
  elsif l.has_tag then
    execute 'select count(*) from private.search_documents where facets @> $1 and ($2 = ''{}'' or facets && $2)'
    into v_total using private.needed_facets(l.facets), private.category_facets(l.facets);
  elsif l.filters <> '{}' then
    v_facts := private.fact_bits(l.facets);
    select coalesce(sum(value::integer), 0) into v_total from private.listing_counts, jsonb_each(by_facts)
    where key::bigint & v_facts = v_facts and coalesce(category_id = l.category_id, is_main);
  else
    return private.listed_count(l.category_id);
  end if;

  v_hidden := private.hidden_again_ids();
  if v_hidden <> '{}' then
    execute 'select $3 - count(*) ' || private.listing_source(l) || ' and t.id = any ($2)' into v_total using l, v_hidden, v_total;
  end if;
  return v_total;
end
$function$;

REVOKE ALL ON FUNCTION "private"."listing_total"(private.listing) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."listing_total"(private.listing) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."listing_total"(private.listing) TO "postgres";
