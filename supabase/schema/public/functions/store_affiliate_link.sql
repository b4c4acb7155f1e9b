CREATE OR REPLACE FUNCTION public.store_affiliate_link (
  p_tool_id integer,
  p_url     text,
  p_check   jsonb
)
  RETURNS boolean
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  t public.tools;
begin
  select * into t from public.tools where id = p_tool_id for key share;
  perform private.require(found, 'This tool does not exist.', 'PT404');
  insert into public.affiliate_links (tool_id, url) values (p_tool_id, p_url) on conflict (tool_id) do update set url = excluded.url;
  perform public.store_affiliate_check(p_tool_id, p_url, p_check);
  perform private.audit('changed', 'affiliate link', 1, private.audit_items(array[t.name]));
  return private.affiliate_of(t) <> '{}';
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."store_affiliate_link"(integer, text, jsonb) TO "service_role";

COMMENT ON FUNCTION "public"."store_affiliate_link"(integer, text, jsonb) IS 'Says whether visitors are now sent through it.';

REVOKE ALL ON FUNCTION "public"."store_affiliate_link"(integer, text, jsonb) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."store_affiliate_link"(integer, text, jsonb) TO "postgres";

REVOKE ALL ON FUNCTION "public"."store_affiliate_link"(integer, text, jsonb) FROM PUBLIC, "anon", "authenticated";
