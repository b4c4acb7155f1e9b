CREATE OR REPLACE FUNCTION private.store_subjects (
  p_tools public.tools[]
)
  RETURNS void
  LANGUAGE plpgsql
  SET search_path TO ''
  AS $function$
begin
  -- One statement, since each has the search index and the activity log brought up to date.
  update public.tools t set
    (name, description, category_id, logo, image, key_features, starting_price, price_currency, price_period,
      free_plan, free_plan_limits, trains_on_data, compliance, sources)
    = (n.name, n.description, n.category_id, n.logo, n.image, n.key_features, n.starting_price, n.price_currency, n.price_period,
      n.free_plan, n.free_plan_limits, n.trains_on_data, n.compliance, n.sources)
  from unnest(p_tools) n where t.id = n.id;
  -- That has marked each changed fact as the editor's word.
  update public.tools t set fact_checks = n.fact_checks from unnest(p_tools) n where t.id = n.id and t.fact_checks <> n.fact_checks;
end
$function$;

REVOKE ALL ON FUNCTION "private"."store_subjects"(public.tools[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."store_subjects"(public.tools[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."store_subjects"(public.tools[]) TO "postgres";
