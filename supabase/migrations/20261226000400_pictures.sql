-- Uploaded logos and screenshots. The files are in Storage; this is the list of them, for backups and housekeeping.

create table private.pictures (
  name text primary key check (name ~ '^[0-9a-f]{32}\.(png|jpg|webp)$'),
  bytes integer not null check (bytes > 0),
  used_at timestamptz not null default now(),
  check_at timestamptz not null default now() + interval '1 day',
  leaving_until timestamptz
);
create index on private.pictures (check_at);
alter table private.pictures enable row level security;
comment on column private.pictures.used_at is 'When it was last uploaded, or seen in use.';
comment on column private.pictures.leaving_until is 'Until then, a job may be deleting the file.';

create function private.pictures_in_use() returns setof text
language plpgsql stable set search_path = '' as $$
begin
  return query select split_part(path, '/', -1)
  from (
    select logo, image from public.tools
    union all
    select data ->> 'logo', data ->> 'image' from private.trash where kind = 'tool'
    union all
    select before ->> 'logo', before ->> 'image' from private.import_updates
    union all
    select value #>> '{}', null from public.proposals where origin = 'duplicate' and status = 'open'
    union all
    select value #>> '{}', null from public.site_settings
  ) holders, unnest(array[logo, image]) path
  where path like '%/storage/v1/object/public/pictures/%';
end
$$;
comment on function private.pictures_in_use is 'Whatever else comes to hold an uploaded picture must be added here.';

create function public.note_picture(p_name text, p_bytes integer, p_is_restored boolean default false) returns void
language plpgsql security definer set search_path = '' as $$
declare
  -- In base64 they must leave room for the rows in a backup, which can be 500 MB.
  c_most_mb constant integer := 250;
begin
  perform private.require(p_name ~ '^[0-9a-f]{32}\.(png|jpg|webp)$' and p_bytes > 0, 'That is not a picture''s name and size.');
  -- A restore brings its pictures while those that it replaces are still here.
  perform private.require(
    p_is_restored is true
      or exists (select from private.pictures where name = p_name)
      or (select coalesce(sum(bytes), 0) from private.pictures) + p_bytes <= c_most_mb * 1024 * 1024,
    format('The uploaded pictures have reached %s MB, the most that a backup can carry. Paste an address instead.', c_most_mb));
  insert into private.pictures as p (name, bytes) values (p_name, p_bytes)
  on conflict (name) do update set used_at = now(), leaving_until = null
    where p.leaving_until is null or p.leaving_until < now();
  perform private.require(found, 'An old copy of this picture is being cleared away. Try again in a few minutes.', 'PT409');
end
$$;

create function public.take_unused_pictures() returns jsonb
language sql security definer set search_path = '' as $$
  with due as (
    select name, used_at from private.pictures
    where check_at <= now() and private.setting('restoring_backup') is null
    order by check_at limit 500 for update skip locked
  ), judged as (
    select name, is_used, not is_used and used_at < now() - interval '30 days' as is_leaving
    from due, lateral (select name in (select private.pictures_in_use()) as is_used) usage
  ), marked as (
    update private.pictures p set
      used_at = case when is_used then now() else p.used_at end,
      check_at = now() + interval '1 day',
      leaving_until = case when is_leaving then now() + interval '7 minutes' end
    from judged where p.name = judged.name
    returning p.name, is_leaving
  )
  select jsonb_build_object('checked', count(*), 'unused', coalesce(jsonb_agg(name) filter (where is_leaving), '[]'))
  from marked
$$;
comment on function public.take_unused_pictures is
  'Looks at each picture daily. One stays for 30 days after its last use, so that a change can be undone.';

create function public.forget_pictures(p_names text[]) returns void
language sql security definer set search_path = '' as $$
  delete from private.pictures where name = any (p_names) and leaving_until is not null
$$;

create function public.admin_list_pictures() returns text[]
language sql stable security definer set search_path = '' as $$
  select private.require_admin();
  select array(select name from private.pictures order by name)
$$;

grant execute on function public.note_picture, public.take_unused_pictures, public.forget_pictures to service_role;
grant execute on function public.admin_list_pictures to authenticated, service_role;
