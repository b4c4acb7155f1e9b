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
  return to_jsonb(array(
    select tag
    from (
      select distinct id, btrim(translate(lower(given), '-', ' ')) collate "C" as tag
      from public.tools, unnest(tags) given where listed) tagged
    where tag <> ''
    group by tag having count(*) >= p_fewest
    order by count(*) desc, tag limit p_limit));
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."get_common_tags"(integer, integer) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."get_common_tags"(integer, integer) TO "service_role";

COMMENT ON FUNCTION "public"."get_common_tags"(integer, integer) IS 'The tags that at least p_fewest listed tools have, the commonest first.';

REVOKE ALL ON FUNCTION "public"."get_common_tags"(integer, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."get_common_tags"(integer, integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."get_common_tags"(integer, integer) TO "postgres";
