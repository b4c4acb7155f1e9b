CREATE OR REPLACE FUNCTION public.count_filters (
  p_search         text      DEFAULT NULL::text,
  p_category_id    integer   DEFAULT NULL::integer,
  p_sort           text      DEFAULT NULL::text,
  p_ids            integer[] DEFAULT NULL::integer[],
  p_pricing_model  text      DEFAULT NULL::text,
  p_open_source    boolean   DEFAULT NULL::boolean,
  p_has_api        boolean   DEFAULT NULL::boolean,
  p_platform       text      DEFAULT NULL::text,
  p_tag            text      DEFAULT NULL::text,
  p_free_plan      boolean   DEFAULT NULL::boolean,
  p_max_price      integer   DEFAULT NULL::integer,
  p_trains_on_data boolean   DEFAULT NULL::boolean,
  p_compliance     text      DEFAULT NULL::text,
  p_ignore         text[]    DEFAULT NULL::text[],
  p_exact          boolean   DEFAULT NULL::boolean,
  p_with_unknown   boolean   DEFAULT NULL::boolean
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  SET jit TO 'off'
  SET random_page_cost TO '1.1'
  AS $function$
begin
  return private.filter_counts(
    private.read_listing(p_search, p_category_id, p_sort, p_ids, p_tag, jsonb_build_object(
      'pricing_model', p_pricing_model, 'open_source', p_open_source, 'has_api', p_has_api, 'platform', p_platform,
      'free_plan', p_free_plan, 'max_price', p_max_price, 'trains_on_data', p_trains_on_data, 'compliance', p_compliance),
      p_ignore, p_exact, p_with_unknown));
end
$function$;

GRANT EXECUTE
  ON FUNCTION "public"."count_filters"(text, integer, text, integer[], text, boolean, boolean, text, text, boolean, integer, boolean, text, text[], boolean, boolean)
  TO "anon", "authenticated";

GRANT EXECUTE
  ON FUNCTION "public"."count_filters"(text, integer, text, integer[], text, boolean, boolean, text, text, boolean, integer, boolean, text, text[], boolean, boolean)
  TO "service_role";

COMMENT ON FUNCTION "public"."count_filters"(text, integer, text, integer[], text, boolean, boolean, text, text, boolean, integer, boolean, text, text[], boolean, boolean) IS
  'For each option of each filter, how many tools match if it is chosen and the other filters stay.';

REVOKE ALL
  ON FUNCTION "public"."count_filters"(text, integer, text, integer[], text, boolean, boolean, text, text, boolean, integer, boolean, text, text[], boolean, boolean)
  FROM PUBLIC;

REVOKE ALL
  ON FUNCTION "public"."count_filters"(text, integer, text, integer[], text, boolean, boolean, text, text, boolean, integer, boolean, text, text[], boolean, boolean)
  FROM "postgres";

GRANT EXECUTE
  ON FUNCTION "public"."count_filters"(text, integer, text, integer[], text, boolean, boolean, text, text, boolean, integer, boolean, text, text[], boolean, boolean)
  TO "postgres";
