CREATE OR REPLACE FUNCTION public.admin_save_site (
  p_settings jsonb
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_before jsonb := private.site_facts();
  v_fault text;
begin
  perform private.require_admin();
  perform private.require(jsonb_typeof(p_settings) = 'object', 'The settings must be an object.');
  select min(private.site_setting_fault(key, value)) into v_fault from jsonb_each(p_settings) where value <> 'null';
  perform private.require(v_fault is null, v_fault);

  delete from public.site_settings where p_settings -> name = 'null';
  -- These show the logo that is being replaced.
  delete from public.site_settings
  where name in ('mark', 'icon_192', 'icon_512', 'icon_square', 'share_card') and p_settings ? 'logo' and not p_settings ? name
    and p_settings ->> 'logo' is distinct from v_before ->> 'logo';
  insert into public.site_settings (name, value)
  select key, value from jsonb_each(p_settings) where value <> 'null' order by key
  on conflict (name) do update set value = excluded.value;

  perform private.audit('changed', 'site identity', 1, jsonb_build_array(jsonb_build_object('name', 'Identity', 'changes', (
    select jsonb_object_agg(key, jsonb_build_array(v_before -> key, after -> key))
    from jsonb_object_keys(v_before || after) key where v_before -> key is distinct from after -> key))))
  from private.site_facts() after where after <> v_before;
  return public.get_site();
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_save_site"(jsonb) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_save_site"(jsonb) TO "service_role";

COMMENT ON FUNCTION "public"."admin_save_site"(jsonb) IS 'Changes only the settings that it is given. Null brings one''s default back.';

REVOKE ALL ON FUNCTION "public"."admin_save_site"(jsonb) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_save_site"(jsonb) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_save_site"(jsonb) FROM PUBLIC, "anon";
