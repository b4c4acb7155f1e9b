-- What waits to be sent: mail to makers, and the owner's notices by mail or webhook.

create table private.channels (
  name text primary key check (name in ('mail', 'webhook')),
  pace text not null default 'at_once' check (pace in ('at_once', 'daily', 'off')),
  digest_hour smallint not null default 8 check (digest_hour between 0 and 23),
  muted_kinds text[] not null default '{}',
  recipient text,
  destination jsonb check (jsonb_typeof(destination) = 'object'),
  sealed_secret text
);
alter table private.channels enable row level security;
comment on column private.channels.digest_hour is 'In UTC.';
comment on column private.channels.recipient is 'Of the owner''s mail. Null is the address with which the owner signs in.';
comment on column private.channels.destination is 'What may be shown of the mail server or the webhook.';
comment on column private.channels.sealed_secret is 'The password or the webhook''s address, encrypted by the notify function.';
insert into private.channels (name) values ('mail'), ('webhook');

create table private.notices (
  id bigint generated always as identity primary key,
  channel text not null references private.channels,
  kind text not null check (kind in ('finding', 'submission', 'message', 'review', 'correction', 'claim')),
  summary text not null,
  detail text not null,
  path text not null,
  created_at timestamptz not null default now()
);
alter table private.notices enable row level security;
create index on private.notices (channel, created_at);
create index on private.notices (created_at);
comment on table private.notices is 'What the owner has yet to hear. They are gathered into one row of the outbox.';

create table private.outbox (
  id uuid primary key default gen_random_uuid(),
  channel text not null references private.channels,
  recipient text,
  kind text not null,
  data jsonb not null,
  created_at timestamptz not null default now(),
  expires_at timestamptz not null default now() + interval '7 days',
  due_at timestamptz not null default now(),
  taken_until timestamptz,
  attempts integer not null default 0,
  error text,
  sent_at timestamptz,
  refused_at timestamptz
);
alter table private.outbox enable row level security;
create index on private.outbox (kind, created_at);
create index on private.outbox (created_at);
create index on private.outbox (sent_at);
comment on column private.outbox.recipient is 'Null for the owner, whose address is looked up at sending.';
comment on column private.outbox.data is 'For the template. It may hold a private link, so it is emptied once sent.';
comment on column private.outbox.taken_until is 'Set while a run is sending it. Once past, that run has crashed.';

create function private.mailbox_of(p_address text) returns text
language sql immutable set search_path = '' as $$
  select translate(regexp_replace(lower(p_address), '\+[^@]*', ''), '.', '')
$$;
comment on function private.mailbox_of is 'For counting and barring: many hosts deliver a.b+c@ to ab@.';

create function private.queue_mail(p_to text, p_kind text, p_data jsonb, p_useful_for interval default '7 days')
returns boolean
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  c_daily_per_mailbox constant integer := 5;
  c_daily constant integer := 500;
  v_has_room boolean;
begin
  -- One bare address: nothing that a header could read as a second one, a name or a comment.
  if (char_length(p_to) <= 254 and p_to ~ '^[^][:space:][:cntrl:]@<>(),;:"\\[]+@[^][:space:][:cntrl:]@<>(),;:"\\[]+$') is not true then
    return false;
  end if;
  perform pg_advisory_xact_lock(hashtext('outbox'));
  select count(*) < c_daily
    and count(*) filter (where private.mailbox_of(recipient) = private.mailbox_of(p_to)) < c_daily_per_mailbox
  into v_has_room from private.outbox where kind = p_kind and created_at > now() - interval '1 day';
  if v_has_room then
    insert into private.outbox (channel, recipient, kind, data, expires_at)
    values ('mail', p_to, p_kind, coalesce(p_data, '{}'), now() + p_useful_for);
  end if;
  return v_has_room;
end
$$;
comment on function private.queue_mail is 'False, with nothing queued, for a malformed address or past a cap. Caps are per kind, so that a form cannot use up the room of the owner''s answers.';

create function private.excerpt(p_text text, p_longest integer) returns text
language sql immutable set search_path = '' as $$
  select case when char_length(line) > p_longest then left(line, p_longest - 1) || '…' else line end
  from btrim(regexp_replace(coalesce(p_text, ''), '[[:space:][:cntrl:]\u0085\u2028\u2029\u202a-\u202e\u2066-\u2069]+', ' ', 'g')) line
$$;
comment on function private.excerpt is 'On one line and in one direction, so that a stranger''s text cannot pose as ours.';

create function private.notify_owner(p_kind text, p_summary text, p_detail text default '', p_path text default '/admin')
returns void
language sql set search_path = '' as $$
  insert into private.notices (channel, kind, summary, detail, path)
  select name, p_kind, private.excerpt(p_summary, 200), private.excerpt(p_detail, 300), p_path
  from private.channels
  -- A mail server may be in the functions' settings, which the database cannot see.
  where pace <> 'off' and p_kind <> all (muted_kinds) and (name = 'mail' or destination is not null)
    and not private.is_moving_rows() and private.setting('restoring_backup') is null
$$;

create function public.get_channels() returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_object_agg(name, jsonb_build_object(
    'pace', pace, 'digestHour', digest_hour, 'mutedKinds', muted_kinds, 'recipient', recipient,
    'destination', destination, 'sealedSecret', sealed_secret))
    || jsonb_build_object('ownerEmail', (select email from private.owner))
  from private.channels
$$;
grant execute on function public.get_channels to service_role;
