CREATE OR REPLACE FUNCTION private.explain_cards (
  l       private.listing,
  p_cards jsonb
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  r private.request := l.request;
  v_ids integer[] := array(select (card ->> 'id')::integer from jsonb_array_elements(p_cards) card);
  v_verdicts text;
  v_facts jsonb := '{}';
begin
  select string_agg(format('(%L, %s)', label, private.fits(filter, value)), ', ') into v_verdicts from (
    select distinct on (filter, value) * from (
      select filter, value, label from jsonb_to_recordset(r.understood) readings (filter text, value text, label text)
      union all
      select key, value, private.fact_label(key, value) from jsonb_each_text(l.filters) where l.with_unknown) asked
    where filter is not null) facts;
  if v_verdicts is not null then
    execute format('select jsonb_object_agg(t.id, (
      select jsonb_build_object('
        '''known'', string_agg(label, '' · '') filter (where fits), ''unknown'', jsonb_agg(label) filter (where fits is null))
      from (values %s) verdicts (label, fits))) from public.tools t where t.id = any ($1)', v_verdicts)
    into v_facts using v_ids;
  end if;

  return (
    select coalesce(jsonb_agg(card
      || jsonb_build_object('unknown', coalesce(nullif(v_facts -> (card ->> 'id') -> 'unknown', 'null'), '[]'))
      || case when (l.found).ids is null then '{}' else jsonb_build_object('why', concat_ws(' · ',
        (select 'Similar to ' || name from public.tools where id = r.like_id),
        coalesce(
          (select 'In ' || name from public.categories
            where id = r.category_id and d.facets && array(select 'category:' || unnest(private.category_family(id)))),
          private.why_it_matches(d, l.found)),
        coalesce(v_facts -> (card ->> 'id') ->> 'known', case when r.text is null and r.like_id is null then
          case when d.words @@ r.mentions then 'Its text mentions this' else 'Not ruled out' end end))) end
      order by place), '[]')
    from jsonb_array_elements(p_cards) with ordinality cards (card, place)
    join private.search_documents d on d.tool_id = (card ->> 'id')::integer);
end
$function$;

COMMENT ON FUNCTION "private"."explain_cards"(private.listing, jsonb) IS 'Adds to each card which of the facts asked for are `unknown` and, in a search, `why` it is there.';

REVOKE ALL ON FUNCTION "private"."explain_cards"(private.listing, jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."explain_cards"(private.listing, jsonb) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."explain_cards"(private.listing, jsonb) TO "postgres";
