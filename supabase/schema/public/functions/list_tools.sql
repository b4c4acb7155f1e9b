CREATE OR REPLACE FUNCTION public.list_tools (
  p_search         text      DEFAULT NULL::text,
  p_category_id    integer   DEFAULT NULL::integer,
  p_sort           text      DEFAULT NULL::text,
  p_page           integer   DEFAULT 1,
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
  -- Each filter of private.tool_fields is the argument p_<filter>, here and in count_filters.
  return private.listing_page(
    private.read_listing(p_search, p_category_id, p_sort, p_ids, p_tag, jsonb_build_object(
      'pricing_model', p_pricing_model, 'open_source', p_open_source, 'has_api', p_has_api, 'platform', p_platform,
      'free_plan', p_free_plan, 'max_price', p_max_price, 'trains_on_data', p_trains_on_data, 'compliance', p_compliance),
      p_ignore, p_exact, p_with_unknown),
    coalesce(p_page, 1));
end
$function$;

GRANT EXECUTE
  ON FUNCTION "public"."list_tools"(text, integer, text, integer, integer[], text, boolean, boolean, text, text, boolean, integer, boolean, text, text[], boolean, boolean)
  TO "anon", "authenticated";

GRANT EXECUTE
  ON FUNCTION "public"."list_tools"(text, integer, text, integer, integer[], text, boolean, boolean, text, text, boolean, integer, boolean, text, text[], boolean, boolean)
  TO "service_role";

REVOKE ALL
  ON FUNCTION "public"."list_tools"(text, integer, text, integer, integer[], text, boolean, boolean, text, text, boolean, integer, boolean, text, text[], boolean, boolean)
  FROM PUBLIC;

REVOKE ALL
  ON FUNCTION "public"."list_tools"(text, integer, text, integer, integer[], text, boolean, boolean, text, text, boolean, integer, boolean, text, text[], boolean, boolean)
  FROM "postgres";

GRANT EXECUTE
  ON FUNCTION "public"."list_tools"(text, integer, text, integer, integer[], text, boolean, boolean, text, text, boolean, integer, boolean, text, text[], boolean, boolean)
  TO "postgres";
