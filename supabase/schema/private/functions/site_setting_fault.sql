CREATE OR REPLACE FUNCTION private.site_setting_fault (
  p_name  text,
  p_value jsonb
)
  RETURNS text
  LANGUAGE plpgsql
  IMMUTABLE
  SET search_path TO ''
  AS $function$
declare
  c_upload constant text := '/storage/v1/object/public/pictures/[0-9a-f]{32}\.(png|jpg|webp)';
  c_address constant text := 'https://[^[:space:][:cntrl:]/?#@]+([/?#][^[:space:][:cntrl:]]*)?';
  c_line constant text := '[^[:cntrl:]]*';
  c_filled_line constant text := '[^[:cntrl:]]*[^[:cntrl:][:space:]][^[:cntrl:]]*';
  v_rule record;
begin
  if p_name = 'links' then
    return case when jsonb_typeof(p_value) <> 'array' or jsonb_array_length(p_value) > 6 then 'The links must be a list of at most 6.'
      when exists (
        select from jsonb_array_elements(p_value) link
        where link <> jsonb_build_object('label', link ->> 'label', 'url', link ->> 'url')
          or (link ->> 'label' ~ '^[^[:cntrl:]]{0,40}$' and link ->> 'url' ~* ('^' || c_address || '$')
            and char_length(link ->> 'url') <= 300) is not true)
      then 'Each link needs a label of at most 40 characters, and an https address of at most 300.' end;
  end if;

  select * into v_rule from (values
    ('name', 60, c_filled_line, 'one line of text'),
    ('subject', 30, c_line, 'one line of text'),
    ('headline', 80, c_filled_line, 'one line of text'),
    ('tagline', 120, c_line, 'one line of text'),
    ('description', 300, c_filled_line, 'one line of text'),
    ('review_time', 40, c_line, 'one line of text'),
    ('contact_email', 254, '([^[:space:][:cntrl:]@?&<>,;"]+@[^[:space:][:cntrl:]@?&<>,;"]+\.[^[:space:][:cntrl:]@?&<>,;"]+)?', 'an email address'),
    ('contact_details', 300, '([^[:cntrl:]]|\n)*', 'text'),
    ('logo', 100, c_upload, 'an uploaded picture'),
    ('share_image', 2048, c_upload || '|' || c_address, 'an uploaded picture or an https address'),
    ('mark', 8000, 'data:image/(png|jpeg|webp);base64,[A-Za-z0-9+/=]+', 'a small picture as a data address'),
    ('icon_192', 100, c_upload, 'an uploaded picture'),
    ('icon_512', 100, c_upload, 'an uploaded picture'),
    ('icon_square', 100, c_upload, 'an uploaded picture'),
    ('share_card', 100, c_upload, 'an uploaded picture')
  ) rule (name, most, pattern, kind) where name = p_name;
  if not found then
    return format('There is no setting "%s".', left(p_name, 40));
  end if;
  return case when jsonb_typeof(p_value) <> 'string' or char_length(p_value #>> '{}') > v_rule.most
    or p_value #>> '{}' !~ ('^(' || v_rule.pattern || ')$')
    then format('The %s must be %s, of at most %s characters.', replace(p_name, '_', ' '), v_rule.kind, v_rule.most) end;
end
$function$;

GRANT EXECUTE ON FUNCTION "private"."site_setting_fault"(text, jsonb) TO "service_role";

COMMENT ON FUNCTION "private"."site_setting_fault"(text, jsonb) IS 'Null if the value fits. The table checks it too, since these values stand in every page and a backup could hold any.';

REVOKE ALL ON FUNCTION "private"."site_setting_fault"(text, jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."site_setting_fault"(text, jsonb) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."site_setting_fault"(text, jsonb) TO "postgres";
