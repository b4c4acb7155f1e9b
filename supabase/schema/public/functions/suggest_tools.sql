CREATE OR REPLACE FUNCTION public.suggest_tools (
  p_search text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  SET jit TO 'off'
  AS $function$
declare
  c_shown constant integer := 5;
  c_ranked constant integer := 300;
  l private.listing := private.read_listing(null, null, null, null, null, '{}');
  v_search text := private.clean_search(p_search);
  v_ids integer[];
begin
  if v_search is not null then
    l.sort := 'best_match';
    l.request := private.read_request(v_search, '{}', false);
    l.found := private.find_tools(l, c_ranked, false);
    v_ids := private.listing_slice(l, c_shown, '{}', 0, c_shown);
    l.is_unknown_part := true;
    if (l.request).understood <> '[]' then
      v_ids := v_ids || private.listing_slice(l, c_shown, '{}', 0, c_shown - cardinality(v_ids));
    end if;
  end if;
  return (
    select coalesce(jsonb_agg(
      jsonb_build_object('id', t.id, 'name', t.name, 'url', t.url, 'logo', t.logo, 'description', t.description)
      order by array_position(v_ids, t.id)), '[]')
    from public.tools t where t.id = any (v_ids));
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."suggest_tools"(text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."suggest_tools"(text) TO "service_role";

COMMENT ON FUNCTION "public"."suggest_tools"(text) IS 'The best few matches. No place here is paid for.';

REVOKE ALL ON FUNCTION "public"."suggest_tools"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."suggest_tools"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."suggest_tools"(text) TO "postgres";
