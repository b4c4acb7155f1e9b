CREATE OR REPLACE FUNCTION public.get_common_tags (
  p_fewest integer DEFAULT 1,
  p_limit  integer DEFAULT 1000
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  perform private.require(p_limit between 1 and 1000, 'The limit must be from 1 to 1,000.');
  -- A tool may have two spellings of one tag, so only the commonest spelling is counted.
  return to_jsonb(array(
    select tag
    from (
      select btrim(translate(lower(given), '-', ' ')) collate "C" as tag, count(*) as tools
      from (select unnest(tags) as given from public.tools where listed) tagged group by given) spellings
    where tag <> '' and tools >= p_fewest
    group by tag order by max(tools) desc, tag limit p_limit));
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."get_common_tags"(integer, integer) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."get_common_tags"(integer, integer) TO "service_role";

COMMENT ON FUNCTION "public"."get_common_tags"(integer, integer) IS 'The tags that at least p_fewest listed tools have, the commonest first.';

REVOKE ALL ON FUNCTION "public"."get_common_tags"(integer, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."get_common_tags"(integer, integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."get_common_tags"(integer, integer) TO "postgres";
