CREATE OR REPLACE FUNCTION public.admin_publish_tools (
  p_ids          integer[],
  p_publish      boolean   DEFAULT true,
  p_on           date      DEFAULT NULL::date,
  p_if_described boolean   DEFAULT false
)
  RETURNS integer[]
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_ids integer[];
begin
  perform private.require_admin();
  perform private.require_tool_batch(p_ids);
  perform private.require(p_publish is not null and (p_publish or p_on is null), 'Only publishing can be scheduled.');
  perform private.require(p_on is null or p_on between private.today() + 1 and date '9999-12-31', 'Choose a day after today, in UTC.');
  with changed as (
    update public.tools set is_draft = not p_publish or p_on is not null, publish_on = p_on
    where id = any (p_ids) and (is_draft or not p_publish) and (description <> '' or p_if_described is not true)
      and (is_draft, publish_on) is distinct from (not p_publish or p_on is not null, p_on)
    returning id)
  select coalesce(array_agg(id order by id), '{}') into v_ids from changed;
  return v_ids;
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_publish_tools"(integer[], boolean, date, boolean) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_publish_tools"(integer[], boolean, date, boolean) TO "service_role";

COMMENT ON FUNCTION "public"."admin_publish_tools"(integer[], boolean, date, boolean) IS 'Publishes drafts, now or on the day p_on, or turns tools back into drafts. p_if_described leaves out those with no description. Returns the ids that it changed.';

REVOKE ALL ON FUNCTION "public"."admin_publish_tools"(integer[], boolean, date, boolean) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_publish_tools"(integer[], boolean, date, boolean) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_publish_tools"(integer[], boolean, date, boolean) FROM PUBLIC, "anon";
