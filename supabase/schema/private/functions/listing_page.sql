CREATE OR REPLACE FUNCTION private.listing_page (
  l      private.listing,
  p_page bigint
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  n record := private.listing_totals(l);
  v_total integer := n.confirmed + n.unknown;
  v_size integer := 20;
  v_capped boolean := false;
  v_skipped bigint;
  v_sponsors integer[];
  v_lead integer[] := '{}';
  v_ids integer[];
  v_cards jsonb;
begin
  perform private.require(p_page >= 1, 'Pages start at 1.');
  if (l.found).capped then
    v_capped := v_total >= private.search_limit() or n.unknown > 0;
    v_total := least(v_total, private.search_limit());
  end if;

  if (l.found).ids is null and l.facets = '{}' and l.filters = '{}' and l.ids is null then
    -- One sponsor leads each page, in turn. The others stay where their own figures put them.
    v_sponsors := private.in_turn(private.running_sponsors());
    if v_sponsors <> '{}' then
      v_size := v_size - 1;
      v_lead := array(select v_sponsors[(p_page - 1) % cardinality(v_sponsors) + 1] where (p_page - 1) * v_size < v_total);
    end if;
    v_ids := private.listing_slice(l, v_total, '{}', (p_page - 1) * v_size, p_page * v_size);
  else
    -- Matching sponsors come first.
    v_sponsors := private.listing_sponsors(l);
    v_skipped := (p_page - 1) * v_size;
    if v_skipped < v_total then
      v_lead := v_sponsors[v_skipped + 1 : v_skipped + v_size];
    end if;
    v_ids := private.listing_slice(l, least(n.confirmed, v_total), v_sponsors,
      v_skipped - cardinality(v_sponsors), v_skipped + v_size - cardinality(v_sponsors));
    l.is_unknown_part := true;
    v_ids := v_ids || private.listing_slice(l, v_total - n.confirmed, '{}', v_skipped - n.confirmed, v_skipped + v_size - n.confirmed);
  end if;

  v_cards := private.tool_cards(v_lead || v_ids, v_lead);
  return private.paging(v_total, p_page, v_size)
    || jsonb_build_object('tools', case when (l.found).ids is not null or l.with_unknown then private.explain_cards(l, v_cards) else v_cards end)
    || jsonb_strip_nulls(jsonb_build_object('corrected', (l.found).corrected, 'understood', (l.request).understood,
      'introduction', (select introduction from public.categories where id = l.category_id),
      'unknown_count', nullif(n.held_back, 0), 'capped', nullif(v_capped, false), 'partial', nullif((l.found).partial, false)));
end
$function$;

REVOKE ALL ON FUNCTION "private"."listing_page"(private.listing, bigint) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."listing_page"(private.listing, bigint) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."listing_page"(private.listing, bigint) TO "postgres";
