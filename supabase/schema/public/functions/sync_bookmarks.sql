CREATE OR REPLACE FUNCTION public.sync_bookmarks (
  p_add    integer[] DEFAULT '{}'::integer[],
  p_remove integer[] DEFAULT '{}'::integer[],
  p_held   integer[] DEFAULT '{}'::integer[]
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  SET jit TO 'off'
  AS $function$
declare
  c_most constant integer := 1000;
  v_user uuid := auth.uid();
  v_new integer[];
  v_room integer;
begin
  -- A token stays valid for up to an hour after its session has been ended from another device.
  perform private.require(
    exists (select from auth.sessions where id = private.current_session_id() and user_id = v_user),
    'Sign in to sync My Tools.', 'PT401');
  perform private.require_short_list(ids, c_most, 'ids') from (values (p_add), (p_remove), (p_held)) lists (ids);
  if not private.within_limit('sync_bookmarks') then
    return private.refusal('rate_limited');
  end if;

  -- Two devices at once must not each find room for the last place.
  perform pg_advisory_xact_lock(hashtextextended('sync_bookmarks' || v_user, 0));
  delete from public.user_bookmarks where user_id = v_user and tool_id = any (p_remove);

  v_room := greatest(c_most - (select count(*) from public.user_bookmarks where user_id = v_user), 0);
  v_new := array(
    select t.id from public.tools t
    where t.id = any (p_add) and not t.is_draft
      and not exists (select from public.user_bookmarks b where b.user_id = v_user and b.tool_id = t.id)
    order by array_position(p_add, t.id));
  insert into public.user_bookmarks (user_id, tool_id) select v_user, unnest(v_new[1 : v_room]);

  return jsonb_build_object(
    'ok', true,
    'ids', array(
      select tool_id from public.user_bookmarks b join public.tools t on t.id = b.tool_id
      where user_id = v_user and not t.is_draft order by place),
    'gone', array(select held from unnest(p_held) held where not exists (select from public.tools where id = held and not is_draft)),
    'left_out', greatest(cardinality(v_new) - v_room, 0));
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."sync_bookmarks"(integer[], integer[], integer[]) TO "authenticated";

COMMENT ON FUNCTION "public"."sync_bookmarks"(integer[], integer[], integer[]) IS 'A device sends what it changed, never its whole list, so it cannot bring back what another device removed. Those of p_held whose tool was deleted come back as `gone`, so that the device can tell them from such removals.';

REVOKE ALL ON FUNCTION "public"."sync_bookmarks"(integer[], integer[], integer[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."sync_bookmarks"(integer[], integer[], integer[]) TO "postgres";

REVOKE ALL ON FUNCTION "public"."sync_bookmarks"(integer[], integer[], integer[]) FROM PUBLIC, "anon", "service_role";
