CREATE OR REPLACE FUNCTION public.record_search (
  p_search text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_term text := lower(private.clean_search(p_search));
begin
  perform private.require(v_term is not null, 'There is no search to count.');
  if not private.within_limit('search') then
    return private.refusal('rate_limited');
  end if;
  -- What looks like an email address, a link with a path, a phone number or a key was probably pasted by mistake.
  if char_length(v_term) not between 2 and 80 or v_term ~ '@|://|\w\.\w+/\S|(\d[ ().-]*){7}|\S{32}' then
    return jsonb_build_object('ok', true, 'counted', false);
  end if;
  return jsonb_build_object('ok', true, 'counted', private.count_search(v_term, public.suggest_tools(v_term) <> '[]'));
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."record_search"(text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."record_search"(text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."record_search"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."record_search"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."record_search"(text) TO "postgres";
