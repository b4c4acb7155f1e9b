-- Reading the tools' own sites: which is due, and what a reading changes.

create table private.site_readings (
  tool_id integer primary key references public.tools on delete cascade,
  host text not null,
  due_at timestamptz not null,
  taken_until timestamptz,
  attempts integer not null default 0,
  read_at timestamptz,
  problem text check (char_length(problem) <= 500),
  asked_model boolean not null default false
);
comment on column private.site_readings.attempts is 'Readings in a row that failed or never finished.';
comment on column private.site_readings.read_at is 'When a reading last ended, with or without a problem.';
create index on private.site_readings (due_at, tool_id);
create index on private.site_readings (taken_until) where taken_until is not null;
create index on private.site_readings (tool_id) where problem is not null;
alter table private.site_readings enable row level security;

create or replace function private.backup_exclusions() returns table (name text, is_derived boolean, reason text)
language sql immutable set search_path = '' as $$
  values
    ('private.owner', false, 'Credentials. Each install has its own.'),
    ('public.admin_sessions', false, 'Sign-ins to this install.'),
    ('private.login_failures', false, 'Lockouts, which last a day.'),
    ('private.settings', false, 'The address salt and the settings of this install.'),
    ('private.captchas', false, 'Open captchas, which last 30 minutes.'),
    ('private.claim_links', false, 'Makers'' links, which expire. A maker can ask for a new one.'),
    ('private.url_safety_cache', false, 'Recent checks of addresses, which are made again on demand.'),
    ('private.rate_limits', false, 'Set by the migrations.'),
    ('private.english_stems', false, 'Set by the migrations.'),
    ('private.upgrade_steps', false, 'Set by the migrations.'),
    ('private.jobs', false, 'The state of this install''s jobs.'),
    ('private.schedule', false, 'This install''s schedule.'),
    ('private.channels', false, 'This install''s mail server and webhook, which are secrets.'),
    ('private.notices', false, 'What the owner has yet to hear, which a copy must not send again.'),
    ('private.outbox', false, 'Mail that waits or has gone, which a copy must not send again.'),
    ('private.pictures', false, 'The list of the uploaded files, which a restore makes anew.'),
    ('private.rate_hits', false, 'Rate counts.'),
    ('private.network_counts', false, 'Hashes of networks, which expire.'),
    ('private.stand_in_ids', false, 'Hashes of addresses, which expire.'),
    ('private.counted_today', false, 'Which browsers have been counted today.'),
    ('public.sessions', false, 'Visits of the last week. Their totals by day and country are kept.'),
    ('private.search_documents', true, 'Rebuilt from the tools.'),
    ('private.search_stems', true, 'Rebuilt from the tools.'),
    ('private.search_vocabulary', true, 'Rebuilt from the tools.'),
    ('private.tool_likeness', true, 'Rebuilt from the tools.'),
    ('private.tool_texts', true, 'Rebuilt from the tools.'),
    ('private.site_readings', true, 'Each site is read again.'),
    ('private.listing_counts', true, 'Rebuilt from the tools.')
$$;

create function private.queue_sites(p_ids integer[]) returns void
language sql set search_path = '' set enable_seqscan = off as $$
  -- Blank tools go first.
  insert into private.site_readings (tool_id, host, due_at)
  select id, private.host_of(url),
    case when discontinued_at is not null then 'infinity' when description = '' then now() - interval '1 year' else now() end
  from public.tools where id = any (p_ids)
  on conflict (tool_id) do update set host = excluded.host, due_at = excluded.due_at, attempts = 0, problem = null;
$$;

create function private.queue_changed_sites() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if tg_op = 'INSERT' then
    perform private.queue_sites(array(select id from added));
  elsif (new.url, new.discontinued_at) is distinct from (old.url, old.discontinued_at) then
    perform private.queue_sites(array[new.id]);
  elsif new.discontinued_at is null then
    update private.site_readings set due_at = read_at + interval '7 days'
    where tool_id = new.id and due_at > read_at + interval '7 days';
  end if;
  return null;
end
$$;

create trigger queue_added_sites after insert on public.tools referencing new table as added
for each statement execute function private.queue_changed_sites();
create trigger queue_changed_sites after update of url, discontinued_at, sources on public.tools
for each row when ((new.url, new.discontinued_at, new.sources) is distinct from (old.url, old.discontinued_at, old.sources))
execute function private.queue_changed_sites();

select private.queue_sites(array(select id from public.tools));
insert into private.jobs (name) values ('sites');

create function public.take_due_sites(p_limit integer) returns jsonb
language plpgsql security definer set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  -- Longer than a hosted call may last.
  c_lease constant interval := '3 minutes';
  v_ids integer[] := '{}';
  v_hosts text[];
  v_next private.site_readings;
begin
  perform private.require(p_limit between 1 and 50, 'Take 1 to 50 sites at a time.');
  perform private.require_no_restore();
  -- One tool to a host, over all callers, so that no site gets two requests at once.
  perform pg_advisory_xact_lock(hashtext('take_due_sites'));
  v_hosts := array(select host from private.site_readings where taken_until > now());
  while cardinality(v_ids) < p_limit loop
    select * into v_next from private.site_readings where due_at <= now() and host <> all (v_hosts) order by due_at, tool_id limit 1;
    exit when not found;
    v_ids := v_ids || v_next.tool_id;
    v_hosts := v_hosts || v_next.host;
  end loop;
  -- A page that crashes the function must not stay first in line.
  update private.site_readings
  set taken_until = now() + c_lease, due_at = now() + c_lease * 4 ^ least(attempts, 6), attempts = attempts + 1
  where tool_id = any (v_ids);

  return to_jsonb(array(
    select jsonb_build_object('id', t.id, 'name', t.name, 'url', t.url, 'sources', t.sources,
      'isUnsafe', private.tool_safety(t) ->> 'verdict' = 'unsafe', 'askedModel', r.asked_model)
    from public.tools t join private.site_readings r on r.tool_id = t.id where t.id = any (v_ids) order by t.id));
end
$$;
grant execute on function public.take_due_sites to service_role;

create function public.release_sites(p_ids integer[]) returns void
language sql security definer set search_path = '' as $$
  update private.site_readings set taken_until = null, due_at = now(), attempts = greatest(attempts - 1, 0)
  where tool_id = any (p_ids) and taken_until is not null
$$;
comment on function public.release_sites is 'Gives back sites that were taken, when the trouble was this server''s own.';
grant execute on function public.release_sites to service_role;

create function private.with_quotes_checked(t public.tools, p_quotes jsonb) returns jsonb
language sql stable set search_path = '' as $$
  select t.fact_checks || coalesce(jsonb_object_agg(fact, case
    when "isThere" then jsonb_strip_nulls(jsonb_build_object('confirmed_on', private.today(), 'maker_on', t.fact_checks -> fact -> 'maker_on'))
    else jsonb_build_object('lost_on', private.today()) || coalesce(t.fact_checks -> fact, '{}') end), '{}')
  from jsonb_to_recordset(p_quotes) as q (fact text, source jsonb, "isThere" boolean)
  -- The owner may have changed it while the site was being read.
  where t.sources -> fact = source
$$;

create function public.store_site_reading(
  p_tool_id integer, p_url text, p_findings jsonb default '[]', p_quotes jsonb default '[]',
  p_problem text default null, p_asked_model boolean default false, p_model_problem text default null)
returns integer
language plpgsql security definer set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_checks jsonb;
  v_open text[];
  t public.tools;
begin
  select * into t from public.tools where id = p_tool_id for no key update;
  if t.url is distinct from p_url or t.discontinued_at is not null then
    update private.site_readings set taken_until = null where tool_id = p_tool_id;
    return 0;
  end if;

  v_checks := private.with_quotes_checked(t, p_quotes);
  if v_checks <> t.fact_checks then
    update public.tools set fact_checks = v_checks where id = t.id returning * into t;
  end if;

  v_open := array(
    select subject from jsonb_to_recordset(p_findings) as f (subject text, value jsonb, origin text, url text, quote text)
    where private.propose(t, subject, jsonb_strip_nulls(value), origin, url, quote));
  if p_problem is null then
    delete from public.proposals where tool_id = t.id and status = 'open' and origin = 'page' and subject <> all (v_open);
  end if;
  if t.category_id is null and private.propose_category(t) then
    v_open := v_open || '{category}';
  end if;

  update private.site_readings set
    read_at = now(), taken_until = null, problem = left(p_problem, 500), asked_model = asked_model or p_asked_model,
    attempts = case when p_problem is null then 0 else attempts end,
    due_at = now() + interval '1 day' * least(
      case when t.sources = '{}' then 30 else 7 end, case when p_problem is not null then 2 ^ (least(attempts, 6) - 1) end)
  where tool_id = t.id;
  if (p_asked_model or p_model_problem is not null) and p_model_problem is distinct from private.setting('model_problem') then
    perform pg_advisory_xact_lock(hashtext('model_problem'));
    perform private.put_setting('model_problem', left(p_model_problem, 500));
  end if;
  return cardinality(v_open);
end
$$;
comment on function public.store_site_reading is 'p_quotes names only sources that could be read. Returns how many proposals are open after it.';
grant execute on function public.store_site_reading to service_role;

create function public.admin_queue_sites(p_which text default null, p_ids integer[] default null) returns integer
language plpgsql security definer set search_path = '' as $$
declare
  v_count integer;
begin
  perform private.require_admin();
  perform private.require(p_which in ('all', 'unread') or (p_which is null and p_ids is not null), 'Choose all, unread or some tools.');
  perform private.require_tool_batch(p_ids) where p_ids is not null;
  update private.site_readings set due_at = case when p_ids is null then least(due_at, now()) else '-infinity' end
  where due_at <> 'infinity' and (p_ids is null or tool_id = any (p_ids)) and (p_which is distinct from 'unread' or problem is not null);
  get diagnostics v_count = row_count;
  return v_count;
end
$$;
comment on function public.admin_queue_sites is 'Makes sites due now: `all`, those `unread` for a problem, or these tools, which go first.';
grant execute on function public.admin_queue_sites to authenticated, service_role;

create function public.admin_get_enrichment() returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_admin();
  select jsonb_build_object(
    'waiting', (select count(*) from private.site_readings where due_at <= now()),
    'model_problem', private.setting('model_problem'),
    'unread', (select count(*) from private.site_readings where problem is not null),
    'uncategorized', (select count(*) from public.tools where category_id is null and discontinued_at is null),
    'listed_uncategorized', (select count(*) from public.tools where category_id is null and discontinued_at is null and listed),
    'listed_undescribed', (select count(*) from public.tools where description = '' and listed),
    'drafts', (select count(*) from public.tools where is_draft and publish_on is null),
    'ready_ids', array(
      select id from public.tools
      where is_draft and publish_on is null and description <> '' and category_id is not null order by id));
$$;
comment on function public.admin_get_enrichment is 'How far the catalogue is from complete. A draft is ready once it has a description and a category.';
grant execute on function public.admin_get_enrichment to authenticated, service_role;

create function public.admin_list_unread_sites(p_page integer default 1) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  c_page_size constant integer := 10;
  v_total bigint := (select count(*) from private.site_readings where problem is not null);
  v_page integer;
begin
  perform private.require_admin();
  perform private.require(p_page between 1 and 1000000, 'The page must be a number from 1.');
  v_page := private.nearest_page(v_total, p_page, c_page_size);
  return private.paging(v_total, v_page, c_page_size) || jsonb_build_object('sites', to_jsonb(array(
    select jsonb_build_object('id', t.id, 'name', t.name, 'url', t.url, 'problem', r.problem, 'read_at', r.read_at)
    from private.site_readings r join public.tools t on t.id = r.tool_id
    where problem is not null order by tool_id limit c_page_size offset (v_page - 1) * c_page_size)));
end
$$;
grant execute on function public.admin_list_unread_sites to authenticated, service_role;

create function public.spend_model_tokens(p_tokens integer, p_cap bigint) returns boolean
language plpgsql security definer set search_path = '' as $$
declare
  v_month text := to_char(private.today(), 'yyyy-mm');
  v_stored text;
  v_spent bigint;
begin
  perform pg_advisory_xact_lock(hashtext('spend_model_tokens'));
  v_stored := private.setting('model_tokens');
  v_spent := case when split_part(v_stored, ' ', 1) = v_month then split_part(v_stored, ' ', 2)::bigint else 0 end + p_tokens;
  if v_spent > p_cap then
    return false;
  end if;
  perform private.put_setting('model_tokens', v_month || ' ' || greatest(v_spent, 0));
  return true;
end
$$;
comment on function public.spend_model_tokens is 'Counts them against this month, unless that would pass the cap. With no cap, it corrects an estimate.';
grant execute on function public.spend_model_tokens to service_role;

create index tools_unconfirmed_idx on public.tools (id) where fact_checks @? '$.*.lost_on';

alter table public.attention_dismissals drop constraint attention_dismissals_kind_check,
  add check (kind in ('takeover', 'unsafe', 'unconfirmed', 'dead', 'parked', 'moved', 'duplicate'));

create or replace view private.attention as
select tool_id, 'report' as kind, id::text as subject, created_at as since
from public.tool_reports where closed_at is null
union all
select tool_id, 'burst', id::text, changed_at from private.bursts b where decision is null and private.held_count(b) > 0
union all
select found.* from (
  select * from private.link_problems
  union all
  -- A dead site fails the live checks too, and one item says enough.
  select id, 'unsafe', safety_score::text, coalesce(safety_checked_at, created_at)
  from public.tools t
  where safety_verdict = 'unsafe' and discontinued_at is null
    and (safety_score < 50 or not exists (select from public.link_checks where tool_id = t.id and state = 'dead'))
  union all
  select tool_id, 'unsafe', 'overridden', scanned_at from private.overridden_threats
  union all
  select id, 'unconfirmed', jsonb_path_query_array(fact_checks, '$.*.lost_on')::text,
    (select max(value ->> 'lost_on')::date + time '12:00' from jsonb_each(fact_checks)) at time zone 'utc'
  from public.tools where fact_checks @? '$.*.lost_on'
  union all
  select tool_id, 'duplicate', original_id::text, null from private.likely_duplicates where original_id is not null
) found
where not exists (select from public.tools where id = found.tool_id and discontinued_at is not null)
  and not exists (
    select from public.attention_dismissals d
    where (d.tool_id, d.kind, d.subject) = (found.tool_id, found.kind, found.subject));

create or replace function private.attention_item(p_tool_id integer, p_kind text, p_subject text, p_since timestamptz) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  t public.tools;
  c public.link_checks;
  r public.tool_reports;
  v_other_id integer;
begin
  select * into t from public.tools where id = p_tool_id;
  if p_kind = 'report' then
    select * into r from public.tool_reports where id = p_subject::bigint;
  elsif p_kind = 'duplicate' then
    v_other_id := p_subject::integer;
  elsif p_kind not in ('unsafe', 'burst', 'unconfirmed') then
    select * into c from public.link_checks where tool_id = t.id;
    select min(tool_id) into v_other_id from private.tool_likeness
    where address_key = md5(private.url_key(c.moved_to))::uuid and tool_id <> t.id;
  end if;

  return jsonb_build_object(
    'kind', p_kind, 'subject', p_subject, 'since', p_since,
    'tool', jsonb_build_object('id', t.id, 'name', t.name, 'url', t.url, 'discontinued_at', t.discontinued_at),
    'detail', case p_kind
      when 'report' then r.note
      when 'unsafe' then coalesce(
        (select 'Since you marked it safe: ' || scan_reason from private.overridden_threats where tool_id = t.id),
        (private.leading_scan(t)).scan_reason)
      else c.detail end,
    'reason', r.reason, 'moved_to', c.moved_to,
    'change', case when p_kind = 'takeover' and not c.left_domain
      then jsonb_build_object('from', c.change #> '{from,title}', 'to', c.change -> 'to') end,
    'burst', case when p_kind = 'burst' then (select private.burst_figures(b) from private.bursts b where id = p_subject::bigint) end,
    'facts', case when p_kind = 'unconfirmed' then to_jsonb(array(
      select jsonb_build_object('fact', key, 'value', private.subject_value(t, key), 'source', t.sources -> key, 'proposal', (
        select private.proposal_item(p) from public.proposals p where tool_id = t.id and subject = key and status = 'open'
          and not private.is_suggestion(origin)))
      from jsonb_each(t.fact_checks) where value ? 'lost_on')) end,
    'other', (select jsonb_build_object('id', id, 'name', name, 'url', url) from public.tools where id = v_other_id));
end
$$;

create or replace function public.admin_list_attention(p_kind text default null, p_page integer default 1) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  c_page_size constant integer := 10;
  c_by_urgency constant text[] := '{takeover,unsafe,report,burst,unconfirmed,dead,parked,moved,duplicate}';
begin
  perform private.require_admin();
  perform private.require(p_kind is null or p_kind = any (c_by_urgency), 'There is no such kind of item.');
  perform private.require(p_page between 1 and 1000000, 'The page must be a number from 1.');
  return (
    with items as materialized (select * from private.attention),
    counts as (select kind, count(*) as n from items group by kind),
    paging as (
      select total, private.nearest_page(total, p_page, c_page_size) as page
      from (select coalesce(sum(n), 0)::bigint as total from counts where kind = coalesce(p_kind, kind)) chosen)
    select private.paging(total, page, c_page_size) || jsonb_build_object(
      'counts', (select coalesce(jsonb_object_agg(kind, n), '{}') from counts),
      'items', to_jsonb(array(
        select private.attention_item(tool_id, kind, subject, since) from (
          select * from items where kind = coalesce(p_kind, kind)
          order by array_position(c_by_urgency, kind), since desc, tool_id, subject
          limit c_page_size offset (page - 1) * c_page_size) shown)))
    from paging);
end
$$;

create or replace function public.admin_dismiss_attention(p_tool_id integer, p_kind text, p_subject text, p_dismissed boolean default true) returns void
language plpgsql security definer set search_path = '' as $$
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
$$;
