CREATE OR REPLACE FUNCTION private.cards_with_facts (
  p_ids integer[]
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
begin
  return (
    select coalesce(jsonb_agg(card || jsonb_build_object(
      'open_source', t.open_source, 'has_api', t.has_api, 'platforms', t.platforms,
      'trains_on_data', t.trains_on_data, 'compliance', t.compliance, 'fact_checks', t.fact_checks) order by place), '[]')
    from jsonb_array_elements(private.tool_cards(p_ids)) with ordinality as cards (card, place)
    join public.tools t on t.id = any (p_ids) and t.id = (card ->> 'id')::integer
    where t.listed);
end
$function$;

COMMENT ON FUNCTION "private"."cards_with_facts"(integer[]) IS 'Cards of the listed tools among p_ids, in that order. None is labelled as a sponsor, since no place here is paid for.';

REVOKE ALL ON FUNCTION "private"."cards_with_facts"(integer[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."cards_with_facts"(integer[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."cards_with_facts"(integer[]) TO "postgres";
