CREATE OR REPLACE FUNCTION private.proposal_item (
  p public.proposals
)
  RETURNS jsonb
  LANGUAGE sql
  STABLE
  SET search_path TO ''
  AS $function$
  select jsonb_build_object('id', p.id, 'subject', p.subject, 'replaces', p.replaces, 'origin', p.origin,
    'source_url', p.source_url, 'quote', p.quote, 'maker', p.maker,
    'value', case p.subject when 'category' then private.existing_categories(p.value) else p.value end)
$function$;

REVOKE ALL ON FUNCTION "private"."proposal_item"(public.proposals) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."proposal_item"(public.proposals) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."proposal_item"(public.proposals) TO "postgres";
