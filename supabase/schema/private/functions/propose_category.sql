CREATE OR REPLACE FUNCTION private.propose_category (
  t public.tools
)
  RETURNS boolean
  LANGUAGE plpgsql
  SET search_path TO ''
  AS $function$
declare
  v_found jsonb := (select jsonb_object_agg(subject, value) from public.proposals where tool_id = t.id and status = 'open');
  v_ids integer[] := private.suggest_categories(
    coalesce(v_found ->> 'name', t.name), coalesce(v_found ->> 'description', t.description));
begin
  return v_ids <> '{}' and private.propose(t, 'category', to_jsonb(v_ids), 'similar', null, null);
end
$function$;

REVOKE ALL ON FUNCTION "private"."propose_category"(public.tools) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."propose_category"(public.tools) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."propose_category"(public.tools) TO "postgres";
