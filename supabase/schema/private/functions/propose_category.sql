CREATE OR REPLACE FUNCTION private.propose_category (
  t public.tools
)
  RETURNS boolean
  LANGUAGE plpgsql
  SET search_path TO ''
  AS $function$
declare
  v_found jsonb := (
    select jsonb_object_agg(subject, value) from public.proposals where tool_id = t.id and status = 'open' and not private.is_suggestion(origin));
  v_name text := coalesce(v_found ->> 'name', private.subject_value(t, 'name') #>> '{}', '');
  v_description text := coalesce(v_found ->> 'description', t.description);
  v_ids integer[];
begin
  -- A bare address says nothing of what the tool does.
  if v_name || v_description = '' then
    return false;
  end if;
  v_ids := private.suggest_categories(v_name, v_description);
  return private.propose(t, 'category', to_jsonb(v_ids), 'similar', null, null) and v_ids <> '{}';
end
$function$;

COMMENT ON FUNCTION "private"."propose_category"(public.tools) IS 'Says whether there is a suggestion. With none, the tool still gets a row to be filed from.';

REVOKE ALL ON FUNCTION "private"."propose_category"(public.tools) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."propose_category"(public.tools) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."propose_category"(public.tools) TO "postgres";
