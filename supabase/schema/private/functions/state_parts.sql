CREATE OR REPLACE FUNCTION private.state_parts (
  p_state jsonb
)
  RETURNS TABLE (
    part    text,
    content jsonb
  )
  LANGUAGE sql
  IMMUTABLE
  SET search_path TO ''
  AS $function$
  select case
      when name in ('price_currency', 'price_period') then 'starting_price'
      when name in ('gdpr', 'soc2', 'hipaa') then 'compliance'
      when name in ('category_id', 'other_category_ids') then 'category'
      when name = 'publish_on' then 'is_draft'
      when name in ('discontinued_at', 'replacement_ids') then 'discontinued'
      when name in ('safety_verdict', 'safety_score') then 'url'
      else name end,
    jsonb_object_agg(key, value)
  from jsonb_each(p_state), split_part(key, '.', -1) name group by 1
$function$;

COMMENT ON FUNCTION "private"."state_parts"(jsonb) IS 'Values that are only true together, such as an amount, its currency and its source, are undone together.';

REVOKE ALL ON FUNCTION "private"."state_parts"(jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."state_parts"(jsonb) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."state_parts"(jsonb) TO "postgres";
