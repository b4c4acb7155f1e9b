CREATE OR REPLACE FUNCTION private.narrowed_to (
  p_category_id integer,
  p_status      text,
  p_missing     text
)
  RETURNS text
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  v_status text := case coalesce(p_status, 'any')
    when 'any' then 'true'
    when 'published' then 't.listed'
    when 'draft' then 't.is_draft'
    when 'scheduled' then 't.is_draft and t.publish_on is not null'
    when 'discontinued' then 't.discontinued_at is not null'
    when 'hidden' then 'not t.listed and not t.is_draft and t.discontinued_at is null'
    when 'duplicate' then 't.id in (select tool_id from private.open_duplicates)'
  end;
  v_missing text := case coalesce(p_missing, 'nothing')
    when 'nothing' then 'true'
    when 'description' then $f$t.description = ''$f$
    when 'category' then 't.category_id is null'
    when 'logo' then $f$coalesce(t.logo, '') = ''$f$
    when 'image' then 't.image is null'
    when 'price' then $f$t.starting_price is null and t.pricing_model is distinct from 'free'$f$
    when 'free_plan' then 't.has_free_plan is null'
  end;
begin
  perform private.require(v_status is not null, 'The status must be published, draft, scheduled, discontinued, hidden or duplicate.');
  perform private.require(v_missing is not null, 'What is missing must be description, category, logo, image, price or free_plan.');
  return concat_ws(' and ', v_status, v_missing, case when p_category_id is not null
    then format('(t.category_id = any (%1$L) or t.other_category_ids && %1$L)', private.category_family(p_category_id)) end, '');
end
$function$;

COMMENT ON FUNCTION "private"."narrowed_to"(integer, text, text) IS 'The start of a condition on `t`. It ends in `and`.';

REVOKE ALL ON FUNCTION "private"."narrowed_to"(integer, text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."narrowed_to"(integer, text, text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."narrowed_to"(integer, text, text) TO "postgres";
