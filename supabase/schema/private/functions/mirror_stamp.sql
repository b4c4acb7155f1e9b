CREATE OR REPLACE FUNCTION private.mirror_stamp (
  t public.tools,
  c public.categories
)
  RETURNS text
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
begin
  return left(md5(row(
    extract(epoch from t.updated_at), t.featured, t.sponsored and private.is_sponsor(t), private.affiliate_of(t),
    private.tool_safety(t) - 'checked_at', private.link_warning(t.id), c.name, c.slug, private.category_links(t.other_category_ids),
    jsonb_path_query_array(t.fact_checks, '$.*.lost_on') || jsonb_path_query_array(t.fact_checks, '$.*.maker_on'))::text), 8);
end
$function$;

COMMENT ON FUNCTION "private"."mirror_stamp"(public.tools, public.categories) IS 'Moves with an edit, a verdict or a sponsorship. Counters, visitors'' ratings and a check with the same result leave it, or no copy would stay current for a minute.';

REVOKE ALL ON FUNCTION "private"."mirror_stamp"(public.tools, public.categories) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."mirror_stamp"(public.tools, public.categories) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."mirror_stamp"(public.tools, public.categories) TO "postgres";
