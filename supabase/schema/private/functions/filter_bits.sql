CREATE OR REPLACE FUNCTION private.filter_bits()
  RETURNS TABLE (
    name   text,
    filter text,
    option text,
    flag   bigint
  )
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
begin
  -- A price above every limit is known, though no filter asks for it.
  return query
    select f.name, f.filter, o.option, 1::bigint << (row_number() over (order by f.ordinality, o.place))::integer
    from private.tool_fields() with ordinality f,
      unnest(f.options || case when f.filter = 'max_price' then '{more}'::text[] end) with ordinality o (option, place);
end
$function$;

REVOKE ALL ON FUNCTION "private"."filter_bits"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."filter_bits"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."filter_bits"() TO "postgres";
