CREATE OR REPLACE FUNCTION private.tool_detail (
  t public.tools,
  c public.categories
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
begin
  -- The offline mirror is made of these too. The editor's rating reaches visitors as average_rating.
  return private.tool_facts(to_jsonb(t)) - 'rating'
    || private.tool_card(t, c, t.listed and private.is_sponsor(t)) || private.affiliate_of(t)
    || private.tool_upkeep(t) || jsonb_build_object(
      'rating_spread', t.rating_spread, 'category_slug', c.slug,
      'other_categories', private.category_links(t.other_category_ids),
      'price_limits', t.price_limits, 'fact_checks', t.fact_checks,
      'price_changes', to_jsonb(array(
        select jsonb_build_object('day', day, 'from', from_price, 'to', to_price)
        from public.price_changes where tool_id = t.id order by day desc limit 10)),
      'listed', t.listed, 'discontinued_at', t.discontinued_at, 'updated_at', t.updated_at);
end
$function$;

COMMENT ON FUNCTION "private"."tool_detail"(public.tools, public.categories) IS 'The offline mirror is made of these too, so a field added here reaches both.';

REVOKE ALL ON FUNCTION "private"."tool_detail"(public.tools, public.categories) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."tool_detail"(public.tools, public.categories) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."tool_detail"(public.tools, public.categories) TO "postgres";
