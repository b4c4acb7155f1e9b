CREATE OR REPLACE FUNCTION private.affiliate_of (
  t public.tools
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  -- Checks are weekly, so one may be missed.
  v_url text := (
    select url from public.affiliate_links
    where tool_id = t.id and verdict = 'verified' and checked_at > now() - interval '14 days');
begin
  if v_url is null or not t.listed or private.tool_safety(t) ->> 'verdict' <> 'verified' then
    return '{}';
  end if;
  return jsonb_build_object('affiliate_url', v_url);
end
$function$;

COMMENT ON FUNCTION "private"."affiliate_of"(public.tools) IS 'What a card gains: nothing, unless each of the two addresses is verified by its own check.';

REVOKE ALL ON FUNCTION "private"."affiliate_of"(public.tools) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."affiliate_of"(public.tools) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."affiliate_of"(public.tools) TO "postgres";
