CREATE OR REPLACE FUNCTION private.card_price (
  t public.tools
)
  RETURNS jsonb
  LANGUAGE plpgsql
  IMMUTABLE
  SET search_path TO ''
  AS $function$
begin
  -- A card has no room to say that a price is unconfirmed.
  return case when t.fact_checks #> '{starting_price,lost_on}' is null then private.sourced_facts(t) -> 'starting_price' end;
end
$function$;

REVOKE ALL ON FUNCTION "private"."card_price"(public.tools) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."card_price"(public.tools) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."card_price"(public.tools) TO "postgres";
