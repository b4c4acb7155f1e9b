CREATE OR REPLACE FUNCTION public.record_visit (
  p_session_id   uuid,
  p_path         text,
  p_country_code text,
  p_address      text,
  p_page         text DEFAULT NULL::text,
  p_referrer     text DEFAULT NULL::text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  SET jit TO 'off'
  AS $function$
declare
  -- So that one tab cannot set the ranking.
  c_most_pages constant integer := 100;
  v_hash text := private.browser_hash(p_session_id);
  v_visit public.sessions;
  v_is_opening boolean;
begin
  if not private.within_limit('heartbeat', p_address) then
    return private.refusal('rate_limited');
  end if;
  select * into v_visit from public.sessions where session_hash = v_hash for update;
  if found then
    v_is_opening := v_visit.path <> p_path and v_visit.pages_opened < c_most_pages;
    update public.sessions set path = p_path, last_seen_at = now(), pages_opened = pages_opened + v_is_opening::integer
    where id = v_visit.id;
  else
    if not private.within_limit('visit', p_address) then
      return private.refusal('rate_limited');
    end if;
    insert into public.sessions (session_hash, country_code, path) values (v_hash, p_country_code, p_path)
    on conflict (session_hash) do nothing;
    v_is_opening := found;
    perform private.count_traffic('referrer', p_referrer) where v_is_opening and p_referrer <> '';
  end if;
  if v_is_opening and private.page_title(p_page) is not null then
    perform private.count_traffic('page', p_page);
  end if;
  return '{"ok": true}';
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."record_visit"(uuid, text, text, text, text, text) TO "service_role";

COMMENT ON FUNCTION "public"."record_visit"(uuid, text, text, text, text, text) IS 'For the record-visit function, which works out the country, the page that a path counts for and the referring host. A heartbeat or a reload opens no page.';

REVOKE ALL ON FUNCTION "public"."record_visit"(uuid, text, text, text, text, text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."record_visit"(uuid, text, text, text, text, text) TO "postgres";

REVOKE ALL ON FUNCTION "public"."record_visit"(uuid, text, text, text, text, text) FROM PUBLIC, "anon", "authenticated";
