CREATE OR REPLACE FUNCTION public.admin_save_site_text (
  p_name     text,
  p_body     text DEFAULT NULL::text,
  p_replaces text DEFAULT NULL::text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_stored public.site_texts;
begin
  perform private.require_admin();
  perform private.require(p_name in ('about', 'privacy', 'terms', 'faq', 'reply_times', 'submit_benefits', 'submit_guide'),
    'There is no such text.');
  perform private.require(coalesce(char_length(p_body), 0) <= 30000, 'A text can have at most 30,000 characters.');
  lock table public.site_texts in share row exclusive mode;
  select * into v_stored from public.site_texts where name = p_name;

  -- The same text again keeps its date, so repeating a save whose reply was lost is no conflict.
  if v_stored.body is distinct from p_body then
    perform private.require(p_replaces is null or p_replaces = coalesce(to_jsonb(v_stored.updated_at) #>> '{}', ''),
      'This text has been changed elsewhere since you opened it.', 'PT409');
    insert into public.site_texts (name, body) values (p_name, p_body)
    on conflict (name) do update set body = excluded.body, updated_at = now();
    perform private.audit('changed', 'page text', 1, jsonb_build_array(jsonb_build_object('name', replace(p_name, '_', ' '))));
  end if;
  return public.get_site_text(p_name);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_save_site_text"(text, text, text) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_save_site_text"(text, text, text) TO "service_role";

COMMENT ON FUNCTION "public"."admin_save_site_text"(text, text, text) IS 'A null body brings the default back. With p_replaces, the `updated_at` that was read or an empty text if there was none, it refuses to replace any other version.';

REVOKE ALL ON FUNCTION "public"."admin_save_site_text"(text, text, text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_save_site_text"(text, text, text) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_save_site_text"(text, text, text) FROM PUBLIC, "anon";
