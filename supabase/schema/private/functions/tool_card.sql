CREATE OR REPLACE FUNCTION private.tool_card (
  t          public.tools,
  c          public.categories,
  p_labelled boolean
)
  RETURNS jsonb
  LANGUAGE sql
  STABLE
  SET search_path TO ''
  AS $function$
  select jsonb_build_object(
    'id', t.id, 'name', t.name, 'url', t.url, 'logo', t.logo,
    'description', t.description, 'excerpt', nullif(left(btrim(t.detailed_description), 150), ''),
    'category_id', t.category_id, 'category', coalesce(c.name, 'Uncategorized'),
    'tags', t.tags, 'pricing_model', t.pricing_model, 'has_free_plan', t.has_free_plan,
    'price', case when t.starting_price is not null then private.card_price(t) end,
    'average_rating', t.average_rating, 'rating_count', t.rating_count,
    'views', t.views, 'click_count', t.click_count, 'bookmark_count', t.bookmark_count,
    'featured', t.featured, 'sponsored', p_labelled,
    'safety', private.tool_safety(t), 'created_at', t.created_at)
$function$;

REVOKE ALL ON FUNCTION "private"."tool_card"(public.tools, public.categories, boolean) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."tool_card"(public.tools, public.categories, boolean) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."tool_card"(public.tools, public.categories, boolean) TO "postgres";
