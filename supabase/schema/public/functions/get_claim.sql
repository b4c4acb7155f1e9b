CREATE OR REPLACE FUNCTION public.get_claim (
  p_secret uuid
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  c_most_shown constant integer := 30;
  l private.claim_links := private.live_claim_link(p_secret);
begin
  return jsonb_build_object(
    'is_confirmed', l.key is not null, 'email', l.email, 'expires_at', l.expires_at,
    'tool', (select private.tool_detail(t, c) from public.tools t left join public.categories c on c.id = t.category_id where t.id = l.tool_id),
    'changes', to_jsonb(array(
      select jsonb_build_object('id', id, 'subject', subject, 'value', value, 'status', status, 'sent_on', found_on,
        'is_edited', status = 'accepted' and coalesce(undo -> 'applied', 'false') <> value)
      from public.proposals where (tool_id, maker) = (l.tool_id, l.email) and l.key is not null order by id desc limit c_most_shown)));
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."get_claim"(uuid) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."get_claim"(uuid) TO "service_role";

COMMENT ON FUNCTION "public"."get_claim"(uuid) IS 'It changes nothing, so a mail scanner that opens the link does not spend it.';

REVOKE ALL ON FUNCTION "public"."get_claim"(uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."get_claim"(uuid) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."get_claim"(uuid) TO "postgres";
