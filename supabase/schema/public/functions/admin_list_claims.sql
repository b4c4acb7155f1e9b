CREATE OR REPLACE FUNCTION public.admin_list_claims (
  p_page integer DEFAULT 1
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  c_page_size constant integer := 10;
  v_total bigint;
  v_page integer;
begin
  perform private.require_admin();
  perform private.require(p_page between 1 and 1000000, 'The page must be a number from 1.');
  select count(*) into v_total from private.claims;
  v_page := private.nearest_page(v_total, p_page, c_page_size);
  return private.paging(v_total, v_page, c_page_size) || jsonb_build_object('claims', to_jsonb(array(
    select to_jsonb(c) - 'tool_id' || jsonb_build_object('tool', jsonb_build_object('id', t.id, 'name', t.name))
    from private.claims c join public.tools t on t.id = c.tool_id
    order by c.claimed_at desc, c.id desc limit c_page_size offset (v_page - 1) * c_page_size)));
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_list_claims"(integer) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_list_claims"(integer) TO "service_role";

REVOKE ALL ON FUNCTION "public"."admin_list_claims"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_list_claims"(integer) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_list_claims"(integer) FROM PUBLIC, "anon";
