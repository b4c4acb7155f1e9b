CREATE OR REPLACE FUNCTION public.admin_update_tools (
  p_ids         integer[],
  p_category_id integer   DEFAULT NULL::integer,
  p_featured    boolean   DEFAULT NULL::boolean,
  p_sponsored   boolean   DEFAULT NULL::boolean
)
  RETURNS integer
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  c_usual_days constant integer := 30;
begin
  perform private.require_admin();
  perform private.require_tool_batch(p_ids);
  perform private.require(num_nonnulls(p_category_id, p_featured, p_sponsored) > 0, 'Say what should change.');
  if p_category_id is not null then
    perform private.require_category(p_category_id);
    update public.tools set category_id = p_category_id
    where id = any (p_ids) and category_id is distinct from p_category_id;
  end if;
  -- Switched back on, a lapsed sponsorship runs for as long again. With its past dates it would do nothing.
  update public.tools set sponsored = true, sponsor_starts_on = private.today(),
    sponsor_ends_on = private.today() + coalesce(sponsor_ends_on - sponsor_starts_on, c_usual_days - 1)
  where id = any (p_ids) and p_sponsored and not sponsored and sponsor_ends_on < private.today();
  update public.tools set featured = coalesce(p_featured, featured), sponsored = coalesce(p_sponsored, sponsored)
  where id = any (p_ids) and (featured <> p_featured or sponsored <> p_sponsored);
  return (select count(*) from public.tools where id = any (p_ids));
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_update_tools"(integer[], integer, boolean, boolean) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_update_tools"(integer[], integer, boolean, boolean) TO "service_role";

COMMENT ON FUNCTION "public"."admin_update_tools"(integer[], integer, boolean, boolean) IS 'An argument left out changes nothing. Says how many of the tools still exist.';

REVOKE ALL ON FUNCTION "public"."admin_update_tools"(integer[], integer, boolean, boolean) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_update_tools"(integer[], integer, boolean, boolean) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_update_tools"(integer[], integer, boolean, boolean) FROM PUBLIC, "anon";
