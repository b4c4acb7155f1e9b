CREATE OR REPLACE FUNCTION public.admin_match_tools (
  p_urls text[]    DEFAULT '{}'::text[],
  p_ids  integer[] DEFAULT '{}'::integer[]
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  SET jit TO 'off'
  AS $function$
declare
  v_unedited text[] := private.unedited_columns();
  v_ids integer[];
begin
  perform private.require_admin();
  perform private.require(private.is_short_list(coalesce(p_urls, '{null}'), 500, 2048), 'Give a list of at most 500 addresses.');
  perform private.require_short_list(p_ids, 500, 'ids');
  v_ids := p_ids || array(
    select (select id from public.tools where private.url_key(url) = private.url_key(given) order by listed desc, id limit 1)
    from unnest(p_urls) given);
  return (
    select coalesce(jsonb_agg(
      edited || jsonb_build_object(
        'id', t.id, 'version', private.update_version(t, edited),
        'discontinued', t.discontinued_at is not null,
        'replaced_by', array(
          select other.url from public.tool_replacements r join public.tools other on other.id = r.replacement_id
          where r.tool_id = t.id order by r.place))
      order by t.listed desc, t.id), '[]')
    -- The offset keeps the row from being turned into JSON for each use.
    from public.tools t, lateral (select to_jsonb(t) - v_unedited as edited offset 0) e where t.id = any (v_ids));
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_match_tools"(text[], integer[]) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_match_tools"(text[], integer[]) TO "service_role";

COMMENT ON FUNCTION "public"."admin_match_tools"(text[], integer[]) IS 'The tools with any of these addresses or ids, with all that a file can say of them.';

REVOKE ALL ON FUNCTION "public"."admin_match_tools"(text[], integer[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_match_tools"(text[], integer[]) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_match_tools"(text[], integer[]) FROM PUBLIC, "anon";
