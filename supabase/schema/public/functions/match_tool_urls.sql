CREATE OR REPLACE FUNCTION public.match_tool_urls (
  p_urls text[]
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  perform private.require(private.is_short_list(coalesce(p_urls, '{null}'), 1000, 2048),
    'Give a list of at most 1000 addresses, each of at most 2048 characters.');
  return (
    with given as materialized (
      select private.url_key(url) as key, place from unnest(p_urls) with ordinality u (url, place))
    select coalesce(jsonb_agg((
      select id from public.tools where private.url_key(url) = key and not is_draft order by listed desc, id limit 1
    ) order by place), '[]')
    from given);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."match_tool_urls"(text[]) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."match_tool_urls"(text[]) TO "service_role";

COMMENT ON FUNCTION "public"."match_tool_urls"(text[]) IS 'For each address in turn, the id of the tool that has it, or null.';

REVOKE ALL ON FUNCTION "public"."match_tool_urls"(text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."match_tool_urls"(text[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."match_tool_urls"(text[]) TO "postgres";
