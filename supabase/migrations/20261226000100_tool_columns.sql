-- New columns of tools, together, since each change to a generated column rewrites the table.

create function private.is_sources(p_sources jsonb) returns boolean
language plpgsql immutable set search_path = '' as $$
begin
  return case when jsonb_typeof(p_sources) = 'object' then not exists (
    select from jsonb_each(p_sources) s (fact, source)
    where case when jsonb_typeof(source) = 'object' then (
      fact in ('starting_price', 'free_plan', 'trains_on_data', 'gdpr', 'soc2', 'hipaa')
      and source - '{url,quote}'::text[] = '{}'
      and source ->> 'url' ~* '^https?://\S+$' and char_length(source ->> 'url') <= 2048
      and jsonb_typeof(source -> 'quote') = 'string' and char_length(source ->> 'quote') <= 300) end is not true)
    else false end;
end
$$;
grant execute on function private.is_sources to service_role;

-- An expression cannot be altered before Postgres 17. This drops the column's indexes and its trigger too.
alter table public.tools drop column listed cascade;

alter table public.tools
  add column is_draft boolean not null default false,
  add column publish_on date,
  add constraint tools_publish_on_check check (publish_on is null or is_draft),
  add column listed boolean not null generated always as (
    not is_draft and discontinued_at is null
    and url ~* '^https?://([^/?#\\]*@)?([^/?#\\@:<>^|%\[\]]+|\[[0-9a-f:.]+\])(:\d{0,5})?([/?#]|$)'
    and (safety_overridden or url !~* 'malware|virus|phishing')
    and not (safety_verdict = 'unsafe' and safety_score < 50)) stored,
  add column other_category_ids integer[] not null default '{}' check (cardinality(other_category_ids) <= 9),
  add column image text check (image ~ '^(https://|/[^/\\\s])' and char_length(image) <= 2048),
  add column starting_price double precision
    check (starting_price between 0.01 and 99999999 and starting_price::numeric = round(starting_price::numeric, 2)),
  add column price_currency text check (price_currency ~ '^[A-Z]{3}$'),
  add column price_period text check (price_period in ('week', 'month', 'year', 'once')),
  add constraint tools_price_check check (starting_price is null or price_currency is not null),
  add column free_plan boolean,
  add column free_plan_limits text check (char_length(free_plan_limits) <= 300),
  add column trains_on_data boolean,
  add column compliance text[] not null default '{}' check (compliance <@ '{gdpr,soc2,hipaa}'),
  add column sources jsonb not null default '{}' check (sources = '{}' or private.is_sources(sources)),
  add column fact_checks jsonb not null default '{}' check (jsonb_typeof(fact_checks) = 'object'),
  add column has_free_plan boolean generated always as (coalesce(free_plan, pricing_model in ('free', 'freemium'))) stored,
  add column price_limits text[] not null generated always as (
    case
      when starting_price is null then case when pricing_model = 'free' then '{5,10,20,50}'::text[] else '{}' end
      when price_currency not in ('USD', 'EUR', 'GBP') or price_period is null then '{}'
      else coalesce(nullif(('{5,10,20,50}'::text[])[1 + width_bucket(
        ceil(starting_price::numeric * case price_period when 'year' then 1 when 'week' then 52 else 12 end / 12),
        '{6,11,21,51}'::numeric[]) :], '{}'), '{more}')
    end) stored;

comment on column public.tools.listed is 'Whether the tool has a card. Its page stays either way, unless it is a draft.';
comment on column public.tools.other_category_ids is 'The categories that list it besides its main one.';
comment on column public.tools.publish_on is 'The day, in UTC, on which housekeeping publishes this draft.';
comment on column public.tools.starting_price is 'Of the cheapest paid plan, in price_currency for each price_period. Not numeric, which the embedded backend sends as text.';
comment on column public.tools.sources is 'By fact: the `url` of the page that states it, and a `quote` from there, which may be empty.';
comment on column public.tools.fact_checks is 'By fact: the day it was `entered_on` or last `confirmed_on` its source, the day that its quote was `lost_on`, and `maker_on`, the day that its maker gave this value.';
comment on column public.tools.price_limits is 'The monthly limits that the starting price keeps within, or `more`. There are no exchange rates: dollars, euros and pounds count at face value, and other currencies are unknown.';

create index tools_category_id_rating_count_featured_id_idx on public.tools (category_id, rating_count desc, featured desc, id) where listed;
create index tools_category_highest_rated_idx
on public.tools (category_id, (rating_count >= 5) desc, average_rating desc, rating_count desc, featured desc, id) where listed;
create index tools_category_id_popularity_featured_id_idx on public.tools (category_id, popularity desc, featured desc, id) where listed;
create index tools_category_id_views_featured_id_idx on public.tools (category_id, views desc, featured desc, id) where listed;
create index tools_category_id_created_at_featured_id_idx on public.tools (category_id, created_at desc, featured desc, id) where listed;
create index tools_sponsors_idx on public.tools (id) where listed and sponsored;
create index tools_featured_idx on public.tools (id) where listed and featured;
create index tools_listed_idx on public.tools (id) where listed;
create index tools_drafts_idx on public.tools (publish_on, id) where is_draft;

create or replace function private.tool_fields() returns table (name text, is_fact boolean, filter text, options text[])
language plpgsql stable rows 35 set search_path = '' as $$
begin
  -- The columns of tools that the owner edits: the twin of TOOL_FIELDS. After a change, call private.follow_tool_fields().
  -- A fact is about the tool and not its placement, so it is on the tool's page and moves updated_at.
  -- `filter` names a filter of list_tools, and `options` its values. A generated column is here only for its filter.
  return query values
    ('url', true, null, null::text[]),
    ('name', true, null, null),
    ('category_id', true, null, null),
    ('other_category_ids', true, null, null),
    ('description', true, null, null),
    ('logo', true, null, null),
    ('image', true, null, null),
    ('tags', true, null, null),
    ('detailed_description', true, null, null),
    ('key_features', true, null, null),
    ('use_cases', true, null, null),
    ('pros', true, null, null),
    ('cons', true, null, null),
    ('pricing_model', true, 'pricing_model', '{free,freemium,trial,paid}'),
    ('open_source', true, 'open_source', '{true,false}'),
    ('has_api', true, 'has_api', '{true,false}'),
    ('platforms', true, 'platform', '{web,ios,android,windows,macos,linux,extension}'),
    ('starting_price', true, null, null),
    ('price_currency', true, null, null),
    ('price_period', true, null, null),
    ('price_limits', false, 'max_price', '{5,10,20,50}'),
    ('free_plan', true, null, null),
    ('free_plan_limits', true, null, null),
    ('has_free_plan', false, 'free_plan', '{true,false}'),
    ('trains_on_data', true, 'trains_on_data', '{true,false}'),
    ('compliance', true, 'compliance', '{gdpr,soc2,hipaa}'),
    ('sources', true, null, null),
    ('pricing', true, null, null),
    ('company', true, null, null),
    ('launch_date', true, null, null),
    ('rating', true, null, null),
    ('is_draft', false, null, null),
    ('publish_on', false, null, null),
    ('featured', false, null, null),
    ('sponsored', false, null, null),
    ('sponsor_starts_on', false, null, null),
    ('sponsor_ends_on', false, null, null);
end
$$;

create function private.edited_fields() returns text[]
language sql stable set search_path = '' as $$
  select array(select name from private.tool_fields() where name <> all (private.generated_columns('public.tools')))
$$;

create or replace function private.make_tool_triggers() returns void
language plpgsql set search_path = '' as $$
declare
  v_all text[] := private.edited_fields();
  v_facts text[] := array(select name from private.tool_fields() where is_fact);
  v_counted text[] := '{listed,category_id,other_category_ids}'
    || array(select name from private.tool_fields() where filter is not null);
begin
  execute format('create or replace trigger touch_updated_at before update of %s, discontinued_at on public.tools
    for each row when ((%s, old.discontinued_at) is distinct from (%s, new.discontinued_at))
    execute function private.touch_updated_at()',
    private.column_list(null, v_facts), private.column_list('old', v_facts), private.column_list('new', v_facts));
  execute format('create or replace trigger count_moved after update on public.tools for each row
    when ((%s) is distinct from (%s)) execute function private.count_listed()',
    private.column_list('old', v_counted), private.column_list('new', v_counted));

  drop trigger audit_inserted on public.tools;
  drop trigger audit_expected on public.tools;
  drop trigger audit_updated on public.tools;
  drop trigger audit_deleted on public.tools;
  perform private.audit_changes('public.tools', 'tool', 'name', private.column_list(null, v_all) || ', discontinued_at',
    private.column_list(null, array_remove(array_remove(v_all, 'category_id'), 'other_category_ids'))
      || ', (select c.name from public.categories c where c.id = category_id) as category'
      || ', array(select c.name from public.categories c where c.id = any (other_category_ids) order by 1) as other_categories'
      || ', discontinued_at is not null as discontinued');
end
$$;

create or replace function private.set_tool_fields(p_id integer, p_values public.tools) returns public.tools
language plpgsql set search_path = '' as $$
declare
  v_names text[] := private.edited_fields();
  t public.tools;
begin
  execute format('update public.tools set (%s) = (%s) where id = $1 returning *',
    private.column_list(null, v_names), private.column_list('($2)', v_names)) into t using p_id, p_values;
  return t;
end
$$;

create or replace function private.tool_draft(t public.tools) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  v_names text[] := private.edited_fields();
  v_row jsonb := to_jsonb(t);
begin
  return (select jsonb_object_agg(name, v_row -> name) from unnest(v_names) name);
end
$$;

create or replace function public.store_tool(p_draft jsonb, p_check jsonb default null, p_id integer default null, p_version text default null, p_submission_id bigint default null, p_is_retry boolean default false) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  -- A caller that is older than a field leaves it as it is.
  d public.tools := jsonb_populate_record((select former from public.tools former where id = p_id), p_draft);
  v_key text := private.url_key(d.url);
  v_verdict text := p_check #>> '{rules,verdict}';
  v_score smallint := p_check #>> '{rules,securityScore}';
  t public.tools;
  v_twin public.tools;
begin
  -- p_check is the function's judgement of a new address, and null when the address stays.
  perform private.lock_addresses();
  if p_id is not null then
    select * into t from public.tools where id = p_id for no key update;
    perform private.require_tool(p_id);
    if private.tool_draft(t) = private.tool_draft(d) then
      return jsonb_build_object('ok', true, 'id', t.id);
    end if;
    if private.tool_version(t) is distinct from p_version or (p_check is null and t.url <> d.url) then
      return private.refusal('conflict');
    end if;
  end if;

  if v_key is distinct from private.url_key(t.url) then
    select * into v_twin from public.tools where private.url_key(url) = v_key order by listed desc, id limit 1;
    if found and p_is_retry and p_id is null and private.tool_draft(v_twin) = private.tool_draft(d) then
      return jsonb_build_object('ok', true, 'id', v_twin.id);
    elsif found then
      return private.refusal('duplicate')
        || jsonb_build_object('tool', jsonb_build_object('id', v_twin.id, 'name', v_twin.name));
    end if;
  end if;
  perform private.require_category(d.category_id) where d.category_id is not null or d.is_draft is not true;
  perform private.require_category(id) from unnest(d.other_category_ids) id;

  if p_id is null then
    select * into t from private.add_tools(array[
      p_draft || jsonb_build_object('safety_verdict', v_verdict, 'safety_score', v_score)]);
    perform private.decide_submission(p_submission_id, t.id) where p_submission_id is not null;
    delete from public.tool_submissions where id = p_submission_id;
  else
    t := private.set_tool_fields(p_id, d);
    if p_check is not null then
      update public.tools set safety_verdict = v_verdict, safety_score = v_score where id = p_id;
    end if;
  end if;

  perform private.store_address_check(t, p_check);
  return jsonb_build_object('ok', true, 'id', t.id);
end
$$;

select private.follow_tool_fields();
