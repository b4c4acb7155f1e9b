CREATE OR REPLACE FUNCTION public.store_affiliate_check (
  p_tool_id integer,
  p_url     text,
  p_check   jsonb
)
  RETURNS void
  LANGUAGE sql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
  -- A check that could not run is tried again soon. It neither lifts a warning nor ends a pass, which lapses by itself.
  update public.affiliate_links set due_at = now() + case when p_check ? 'error' then interval '6 hours' else interval '7 days' end
  where tool_id = p_tool_id and url = p_url;
  update public.affiliate_links set verdict = p_check ->> 'verdict', checked_at = now(),
    reason = coalesce(p_check ->> 'error', p_check ->> 'reason')
  where tool_id = p_tool_id and url = p_url
    and (not p_check ? 'error' or verdict = 'unchecked' or p_check ->> 'verdict' in (verdict, 'unsafe'));
$function$;

GRANT EXECUTE ON FUNCTION "public"."store_affiliate_check"(integer, text, jsonb) TO "service_role";

REVOKE ALL ON FUNCTION "public"."store_affiliate_check"(integer, text, jsonb) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."store_affiliate_check"(integer, text, jsonb) TO "postgres";

REVOKE ALL ON FUNCTION "public"."store_affiliate_check"(integer, text, jsonb) FROM PUBLIC, "anon", "authenticated";
