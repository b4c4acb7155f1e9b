CREATE OR REPLACE FUNCTION private.tool_fields()
  RETURNS TABLE (
    name    text,
    is_fact boolean,
    filter  text,
    options text[]
  )
  LANGUAGE plpgsql
  STABLE
  ROWS 35
  SET search_path TO ''
  AS $function$
begin
  -- The columns of tools that the owner edits: the twin of TOOL_FIELDS. After a change, call private.follow_tool_fields().
  -- A fact is about the tool and not its placement, so it is on the tool's page and moves updated_at.
  -- `filter` names a filter of list_tools, and `options` its values. A generated column is here only for its filter.
  return query values
    ('url', true, null, null::text[]),
    ('name', true, null, null),
    ('category_id', true, null, null),
    ('other_category_ids', true, null, null),
    ('description', true, null, null),
    ('logo', true, null, null),
    ('image', true, null, null),
    ('tags', true, null, null),
    ('detailed_description', true, null, null),
    ('key_features', true, null, null),
    ('use_cases', true, null, null),
    ('pros', true, null, null),
    ('cons', true, null, null),
    ('pricing_model', true, 'pricing_model', '{free,freemium,trial,paid}'),
    ('open_source', true, 'open_source', '{true,false}'),
    ('has_api', true, 'has_api', '{true,false}'),
    ('platforms', true, 'platform', '{web,ios,android,windows,macos,linux,extension}'),
    ('starting_price', true, null, null),
    ('price_currency', true, null, null),
    ('price_period', true, null, null),
    ('price_limits', false, 'max_price', '{5,10,20,50}'),
    ('free_plan', true, null, null),
    ('free_plan_limits', true, null, null),
    ('has_free_plan', false, 'free_plan', '{true,false}'),
    ('trains_on_data', true, 'trains_on_data', '{true,false}'),
    ('compliance', true, 'compliance', '{gdpr,soc2,hipaa}'),
    ('sources', true, null, null),
    ('pricing', true, null, null),
    ('company', true, null, null),
    ('launch_date', true, null, null),
    ('rating', true, null, null),
    ('is_draft', false, null, null),
    ('publish_on', false, null, null),
    ('featured', false, null, null),
    ('sponsored', false, null, null),
    ('sponsor_starts_on', false, null, null),
    ('sponsor_ends_on', false, null, null);
end
$function$;

REVOKE ALL ON FUNCTION "private"."tool_fields"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."tool_fields"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."tool_fields"() TO "postgres";
