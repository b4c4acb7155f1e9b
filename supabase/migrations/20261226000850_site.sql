-- What makes the site its owner's: its name and pictures, the texts of its pages, and its colour scheme.

create function private.site_setting_fault(p_name text, p_value jsonb) returns text
language plpgsql immutable set search_path = '' as $$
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
$$;
comment on function private.site_setting_fault is 'Null if the value fits. The table checks it too, since these values stand in every page and a backup could hold any.';
grant execute on function private.site_setting_fault to service_role;

create table public.site_settings (
  name text primary key,
  value jsonb not null,
  constraint site_settings_value_check check (private.site_setting_fault(name, value) is null)
);
comment on table public.site_settings is 'Only what the owner has set. A missing row means the default, which may come from the environment.';
alter table public.site_settings enable row level security;

create table public.site_texts (
  name text primary key check (name in ('about', 'privacy', 'terms', 'faq', 'reply_times', 'submit_benefits', 'submit_guide')),
  body text check (char_length(body) <= 30000),
  updated_at timestamptz not null default now()
);
comment on column public.site_texts.body is 'Markdown. Null after a return to the default, which is a change with a date too.';
alter table public.site_texts enable row level security;

revoke all on public.site_settings, public.site_texts from anon, authenticated;
grant select, insert, update, delete on public.site_settings, public.site_texts to service_role;

alter table public.app_theme
  drop constraint app_theme_name_check,
  drop constraint app_theme_value_check,
  add constraint app_theme_name_check
    check (name in ('primary_gradient', 'secondary_text_color', 'secondary_text_color_hover', 'color_scheme')),
  add constraint app_theme_value_check check (case name
    when 'primary_gradient' then value ~* '^linear-gradient\([0-9]{1,3}deg(, ?#[0-9a-f]{6}){2,6}\)$'
    when 'color_scheme' then value in ('dark', 'light', 'device')
    else value ~* '^#[0-9a-f]{6}$' end);

create function public.get_site() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  return jsonb_build_object(
    'site', (select coalesce(jsonb_object_agg(name, value), '{}') from public.site_settings),
    'texts', (
      select coalesce(jsonb_object_agg(name, jsonb_build_object('updated_at', updated_at, 'is_edited', body is not null)), '{}')
      from public.site_texts),
    'theme', (select coalesce(jsonb_object_agg(name, value), '{}') from public.app_theme));
end
$$;
comment on function public.get_site is 'It says which texts are edited, so that a page with the default asks for nothing.';
grant execute on function public.get_site to anon, authenticated, service_role;

create function public.get_site_text(p_name text) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require(char_length(p_name) <= 100, 'There is no such text.');
  select jsonb_build_object('body', body, 'updated_at', updated_at) from (select) one left join public.site_texts on name = p_name
$$;
grant execute on function public.get_site_text to anon, authenticated, service_role;

create function private.site_facts() returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_object_agg(replace(name, '_', ' '),
    case name when 'links' then jsonb_path_query_array(value, '$[*].url') else value end), '{}')
  from public.site_settings where name not in ('mark', 'icon_192', 'icon_512', 'icon_square', 'share_card')
$$;
comment on function private.site_facts is 'In the words of the activity log, and without the pictures that are drawn from them.';

create function public.admin_save_site(p_settings jsonb) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_before jsonb := private.site_facts();
  v_fault text;
begin
  perform private.require_admin();
  perform private.require(jsonb_typeof(p_settings) = 'object', 'The settings must be an object.');
  select min(private.site_setting_fault(key, value)) into v_fault from jsonb_each(p_settings) where value <> 'null';
  perform private.require(v_fault is null, v_fault);

  delete from public.site_settings where p_settings -> name = 'null';
  -- These show the logo that is being replaced.
  delete from public.site_settings
  where name in ('mark', 'icon_192', 'icon_512', 'icon_square', 'share_card') and p_settings ? 'logo' and not p_settings ? name
    and p_settings ->> 'logo' is distinct from v_before ->> 'logo';
  insert into public.site_settings (name, value)
  select key, value from jsonb_each(p_settings) where value <> 'null' order by key
  on conflict (name) do update set value = excluded.value;

  perform private.audit('changed', 'site identity', 1, jsonb_build_array(jsonb_build_object('name', 'Identity', 'changes', (
    select jsonb_object_agg(key, jsonb_build_array(v_before -> key, after -> key))
    from jsonb_object_keys(v_before || after) key where v_before -> key is distinct from after -> key))))
  from private.site_facts() after where after <> v_before;
  return public.get_site();
end
$$;
comment on function public.admin_save_site is 'Changes only the settings that it is given. Null brings one''s default back.';
grant execute on function public.admin_save_site to authenticated, service_role;

create function public.admin_save_site_text(p_name text, p_body text default null, p_replaces text default null) returns jsonb
language plpgsql security definer set search_path = '' as $$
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
$$;
comment on function public.admin_save_site_text is 'A null body brings the default back. With p_replaces, the `updated_at` that was read or an empty text if there was none, it refuses to replace any other version.';
grant execute on function public.admin_save_site_text to authenticated, service_role;
