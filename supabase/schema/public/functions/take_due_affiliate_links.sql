CREATE OR REPLACE FUNCTION public.take_due_affiliate_links (
  p_limit integer
)
  RETURNS jsonb
  LANGUAGE sql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
  with taken as (
    update public.affiliate_links set due_at = now() + interval '1 hour' * (1 + random())
    where tool_id = any (array(
      select tool_id from public.affiliate_links where due_at <= now() order by due_at limit greatest(p_limit, 0) for update skip locked))
    returning tool_id, url)
  select coalesce(jsonb_agg(to_jsonb(taken)), '[]') from taken
$function$;

GRANT EXECUTE ON FUNCTION "public"."take_due_affiliate_links"(integer) TO "service_role";

COMMENT ON FUNCTION "public"."take_due_affiliate_links"(integer) IS 'Those that are then not checked fall due again in an hour or two.';

REVOKE ALL ON FUNCTION "public"."take_due_affiliate_links"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."take_due_affiliate_links"(integer) TO "postgres";

REVOKE ALL ON FUNCTION "public"."take_due_affiliate_links"(integer) FROM PUBLIC, "anon", "authenticated";
