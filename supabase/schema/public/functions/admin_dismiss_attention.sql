CREATE OR REPLACE FUNCTION public.admin_dismiss_attention (
  p_tool_id   integer,
  p_kind      text,
  p_subject   text,
  p_dismissed boolean DEFAULT true
)
  RETURNS void
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  perform private.require_admin();
  perform private.require_tool(p_tool_id);
  perform private.require(
    p_kind in ('takeover', 'unsafe', 'report', 'unconfirmed', 'dead', 'parked', 'moved', 'duplicate')
      and char_length(p_subject) <= 2048 and p_dismissed is not null,
    'There is no such item.');

  if p_kind = 'report' then
    update public.tool_reports r set closed_at = case when p_dismissed then now() end
    where tool_id = p_tool_id and id::text = p_subject and (p_dismissed or not exists (
      select from public.tool_reports where tool_id = r.tool_id and browser_hash = r.browser_hash and closed_at is null));
  elsif p_dismissed then
    insert into public.attention_dismissals (tool_id, kind, subject) values (p_tool_id, p_kind, p_subject)
    on conflict (tool_id, kind) do update set subject = excluded.subject, created_at = now();
  else
    delete from public.attention_dismissals where tool_id = p_tool_id and kind = p_kind;
  end if;
  if p_kind in ('takeover', 'parked') then
    perform private.refresh_verdicts(array[p_tool_id]);
  end if;
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_dismiss_attention"(integer, text, text, boolean) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_dismiss_attention"(integer, text, text, boolean) TO "service_role";

REVOKE ALL ON FUNCTION "public"."admin_dismiss_attention"(integer, text, text, boolean) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_dismiss_attention"(integer, text, text, boolean) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_dismiss_attention"(integer, text, text, boolean) FROM PUBLIC, "anon";
