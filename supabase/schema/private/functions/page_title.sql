CREATE OR REPLACE FUNCTION private.page_title (
  p_path text
)
  RETURNS text
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  AS $function$
declare
  v_tool text[] := regexp_match(p_path, '^/tool/([1-9][0-9]{0,8})(/alternatives)?$');
begin
  return case
    when v_tool is not null then (
      select case when v_tool[2] is null then '' else 'Alternatives to ' end || name
      from public.tools where id = v_tool[1]::integer and listed)
    when p_path like '/category/%' then (select name from public.categories where slug = substr(p_path, 11))
    when p_path like '/best/%' then (
      select title from public.collections where slug = substr(p_path, 7) and is_published and deleted_at is null)
    else '{"/": "Home", "/search": "Search", "/tag": "Tag pages", "/compare": "Comparisons", "/shared-tools": "Shared lists",
      "/about": "About", "/submit-tool": "Submit a Tool", "/contact": "Contact", "/privacy-policy": "Privacy Policy",
      "/terms": "Terms of Use", "/safety": "Safety", "/advertise": "Advertise"}'::jsonb ->> p_path
  end;
end
$function$;

COMMENT ON FUNCTION "private"."page_title"(text) IS 'Null for what is no public page, so that made-up paths cannot fill the table. A test holds the list to the app''s.';

REVOKE ALL ON FUNCTION "private"."page_title"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."page_title"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."page_title"(text) TO "postgres";
