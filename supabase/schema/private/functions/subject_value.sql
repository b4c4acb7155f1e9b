CREATE OR REPLACE FUNCTION private.subject_value (
  t         public.tools,
  p_subject text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
begin
  return case p_subject
    -- An import names a bare address after its host.
    when 'name' then to_jsonb(nullif(t.name, private.host_of(t.url)))
    when 'description' then to_jsonb(nullif(t.description, ''))
    when 'category' then to_jsonb(t.category_id)
    when 'logo' then to_jsonb(nullif(t.logo, ''))
    when 'image' then to_jsonb(t.image)
    when 'key_features' then to_jsonb(nullif(t.key_features, '{}'))
    when 'free_plan' then case when t.free_plan is not null
      then jsonb_strip_nulls(jsonb_build_object('has', t.free_plan, 'limits', t.free_plan_limits)) end
    else private.sourced_facts(t) -> p_subject end;
end
$function$;

COMMENT ON FUNCTION "private"."subject_value"(public.tools, text) IS 'Null if the tool is blank there.';

REVOKE ALL ON FUNCTION "private"."subject_value"(public.tools, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."subject_value"(public.tools, text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."subject_value"(public.tools, text) TO "postgres";
