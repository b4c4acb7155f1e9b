-- An import can update listed tools, and its undo takes that back.

alter table public.imports add column updated_count integer not null default 0;

create table private.import_updates (
  import_id integer references public.imports on delete cascade,
  tool_id integer references public.tools on delete cascade,
  version text not null,
  before jsonb not null,
  after jsonb not null,
  primary key (import_id, tool_id)
);
create index on private.import_updates (tool_id);
alter table private.import_updates enable row level security;
comment on table private.import_updates is 'The changed parts of a tool''s private.tool_state, and the version that the update started from.';

create function private.tool_state(t public.tools, p_fields text[]) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  v_row jsonb := to_jsonb(t);
begin
  return (select jsonb_object_agg(name, v_row -> name) from unnest(array_remove(p_fields, 'sources')) name)
    || (
      select jsonb_object_agg(holder || '.' || fact, v_row #> array[holder, fact])
      from unnest('{sources,fact_checks}'::text[]) holder,
        unnest('{starting_price,free_plan,trains_on_data,gdpr,soc2,hipaa}'::text[]) fact)
    || jsonb_build_object(
      'discontinued', t.discontinued_at is not null, 'discontinued_at', t.discontinued_at,
      'replacement_ids', array(select replacement_id from public.tool_replacements where tool_id = t.id order by place),
      -- An address that comes back has lost its scans, but must not come back cleared of a failed one.
      'safety_verdict', case when t.safety_verdict = 'unsafe' then t.safety_verdict else t.safety_base_verdict end,
      'safety_score', case when t.safety_verdict = 'unsafe' then t.safety_score else t.safety_base_score end);
end
$$;
comment on function private.tool_state is 'All that an import can change, flat, so that each fact has its own evidence: "sources.free_plan".';

create function private.edits_of(p_state jsonb) returns jsonb
language sql immutable set search_path = '' as $$
  select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each(p_state)
  where key !~ '^(fact_checks\.|safety_|discontinued_at)'
$$;
comment on function private.edits_of is 'Of a state, what only an edit changes.';

create function private.unedited_columns() returns text[]
language sql stable set search_path = '' as $$
  select array(select jsonb_object_keys(to_jsonb(jsonb_populate_record(null::public.tools, '{}'))) except select unnest(private.edited_fields()))
$$;

create function private.update_version(t public.tools, p_values jsonb) returns text
language plpgsql stable set search_path = '' as $$
begin
  return encode(sha256(convert_to(concat(p_values, t.discontinued_at is null,
    array(select replacement_id from public.tool_replacements where tool_id = t.id order by place)), 'utf8')), 'hex');
end
$$;
comment on function private.update_version is
  'Changes with any edit that an import could overwrite. p_values is the row without its unedited_columns, which the caller has at hand.';

create function private.state_parts(p_state jsonb) returns table (part text, content jsonb)
language sql immutable set search_path = '' as $$
  select case
      when name in ('price_currency', 'price_period') then 'starting_price'
      when name in ('gdpr', 'soc2', 'hipaa') then 'compliance'
      when name in ('category_id', 'other_category_ids') then 'category'
      when name = 'publish_on' then 'is_draft'
      when name in ('discontinued_at', 'replacement_ids') then 'discontinued'
      when name in ('safety_verdict', 'safety_score') then 'url'
      else name end,
    jsonb_object_agg(key, value)
  from jsonb_each(p_state), split_part(key, '.', -1) name group by 1
$$;
comment on function private.state_parts is 'Values that are only true together, such as an amount, its currency and its source, are undone together.';

create function private.replacements_at(p_urls jsonb, p_tool_id integer) returns integer[]
language plpgsql stable set search_path = '' as $$
begin
  return array(
    select t.id from jsonb_array_elements_text(p_urls) with ordinality u (given, place),
      lateral (select id from public.tools where private.url_key(url) = private.url_key(given) order by listed desc, id limit 1) t
    where t.id <> p_tool_id group by t.id order by min(place));
end
$$;

create function private.discontinue_imported(p_tools jsonb[]) returns void
language plpgsql set search_path = '' as $$
begin
  if not exists (select from unnest(p_tools) tool where tool -> 'discontinued' = 'true') then
    return;
  end if;
  with ended as (
    update public.tools set discontinued_at = now() from unnest(p_tools) tool
    where tool -> 'discontinued' = 'true' and private.url_key(url) = private.url_key(tool ->> 'url')
    returning id, tool)
  insert into public.tool_replacements (tool_id, replacement_id, place)
  select id, replacement_id, place
  from ended, unnest(private.replacements_at(tool -> 'replaced_by', id)) with ordinality r (replacement_id, place);
end
$$;

create function private.write_tools(p_rows jsonb[], p_import public.imports, p_label text) returns void
language plpgsql set search_path = '' as $$
declare
  v_columns text[] := private.edited_fields() || 'discontinued_at'::text;
  v_moved jsonb[] := array(
    select given from unnest(p_rows) given join public.tools t on t.id = (given ->> 'id')::integer where t.url <> given ->> 'url');
  v_entry public.audit_log;
begin
  execute format('update public.tools t set (%s) = (%s) from jsonb_populate_recordset(null::public.tools, $1) r where t.id = r.id',
    private.column_list(null, v_columns), private.column_list('r', v_columns)) using to_jsonb(p_rows);
  if v_moved <> '{}' then
    update public.tools set safety_verdict = given ->> 'safety_verdict', safety_score = (given ->> 'safety_score')::smallint
    from unnest(v_moved) given where id = (given ->> 'id')::integer;
  end if;

  delete from public.tool_replacements where tool_id = any (array(select (given ->> 'id')::integer from unnest(p_rows) given));
  insert into public.tool_replacements (tool_id, replacement_id, place)
  select (given ->> 'id')::integer, t.id, place
  from unnest(p_rows) given, jsonb_array_elements_text(given -> 'replacement_ids') with ordinality r (wanted, place)
  join public.tools t on t.id = wanted::integer
  where given ->> 'discontinued_at' is not null;

  -- The trigger's entry, with the old and new values, joins those of the import's other batches.
  delete from public.audit_log where job = 'at ' || extract(epoch from now()) and (action, subject) = ('changed', 'tool')
  returning * into v_entry;
  perform private.audit('changed', 'tool', coalesce(v_entry.row_count, 0), v_entry.items,
    concat_ws(' ', 'import', p_import.id, case when p_import.undone_at is null then 'updates' else 'undo' end), p_label);
end
$$;
comment on function private.write_tools is 'Whole rows of tools, each with its replacement_ids, in one statement: the search index is slow to follow one at a time.';

create function public.admin_match_tools(p_urls text[] default '{}', p_ids integer[] default '{}') returns jsonb
language plpgsql stable security definer set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_unedited text[] := private.unedited_columns();
  v_ids integer[];
begin
  perform private.require_admin();
  perform private.require(private.is_short_list(coalesce(p_urls, '{null}'), 500, 2048), 'Give a list of at most 500 addresses.');
  perform private.require_short_list(p_ids, 500, 'ids');
  v_ids := p_ids || array(
    select (select id from public.tools where private.url_key(url) = private.url_key(given) order by listed desc, id limit 1)
    from unnest(p_urls) given);
  return (
    select coalesce(jsonb_agg(
      edited || jsonb_build_object(
        'id', t.id, 'version', private.update_version(t, edited),
        'discontinued', t.discontinued_at is not null,
        'replaced_by', array(
          select other.url from public.tool_replacements r join public.tools other on other.id = r.replacement_id
          where r.tool_id = t.id order by r.place))
      order by t.listed desc, t.id), '[]')
    -- The offset keeps the row from being turned into JSON for each use.
    from public.tools t, lateral (select to_jsonb(t) - v_unedited as edited offset 0) e where t.id = any (v_ids));
end
$$;
comment on function public.admin_match_tools is 'The tools with any of these addresses or ids, with all that a file can say of them.';
grant execute on function public.admin_match_tools to authenticated, service_role;

create function public.admin_find_categories(p_names text[]) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin();
  perform private.require(private.is_short_list(coalesce(p_names, '{null}'), 500, 200), 'Give a list of at most 500 names.');
  return (select coalesce(jsonb_agg(private.find_category(given) order by place), '[]') from unnest(p_names) with ordinality u (given, place));
end
$$;
comment on function public.admin_find_categories is 'For each name or "Parent > Child", the id of the category that an import would use, or null.';
grant execute on function public.admin_find_categories to authenticated, service_role;

create function private.updated_row(t public.tools, p_state jsonb, p_values jsonb) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  v_row jsonb := to_jsonb(t) || p_state || case when p_values ? 'category' then private.with_category_ids(p_values) else p_values end;
begin
  return v_row || jsonb_build_object(
    'publish_on', case when v_row -> 'is_draft' = 'true' then v_row -> 'publish_on' end,
    'discontinued_at', case when v_row -> 'discontinued' = 'true' then coalesce(t.discontinued_at, now()) end,
    'replacement_ids', case when p_values ? 'replaced_by'
      then to_jsonb(private.replacements_at(p_values -> 'replaced_by', t.id)) else p_state -> 'replacement_ids' end);
end
$$;

create function private.note_update(p_import_id integer, p_tool_id integer, p_version text, p_before jsonb, p_after jsonb) returns void
language plpgsql set search_path = '' as $$
begin
  insert into private.import_updates as u
  select p_import_id, p_tool_id, p_version,
    coalesce(jsonb_object_agg(key, p_before -> key), '{}'), coalesce(jsonb_object_agg(key, p_after -> key), '{}')
  from private.state_parts(p_before) b join private.state_parts(p_after) a using (part), jsonb_object_keys(a.content) key
  where a.content <> b.content
  on conflict (import_id, tool_id) do update
  set version = excluded.version, before = excluded.before || u.before, after = u.after || excluded.after;
end
$$;

create function public.store_import_updates(p_import_id integer, p_updates jsonb) returns jsonb
language plpgsql security definer set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_fields text[] := private.edited_fields();
  v_unedited text[] := private.unedited_columns();
  v_import public.imports;
  v_reasons text[] := '{}';
  v_reason text;
  v_accepted jsonb[] := '{}';
  v_states jsonb := '{}';
  v_state jsonb;
  v_versions jsonb := '{}';
  v_version text;
  v_key text;
  v_update jsonb;
  t public.tools;
begin
  -- Each update is { id, version, values }, as the function has judged it. The reply has null for each that was made.
  perform private.lock_addresses();
  v_import := private.lock_import(p_import_id);
  perform private.require(v_import.undone_at is null, 'This import has been undone.', 'PT409');

  for v_update in select jsonb_array_elements(p_updates) loop
    select * into t from public.tools where id = (v_update ->> 'id')::integer for no key update;
    v_state := private.tool_state(t, v_fields);
    v_version := private.update_version(t, to_jsonb(t) - v_unedited);
    v_key := private.url_key(v_update #>> '{values,url}');
    if t.id is null then
      v_reason := 'The tool is no longer in the directory.';
    elsif v_version <> v_update ->> 'version' then
      -- Unless it was this very update, whose reply was lost.
      v_reason := case when not exists (
        select from private.import_updates where (import_id, tool_id, version) = (p_import_id, t.id, v_update ->> 'version'))
        then 'The tool was edited after the preview, so it was left alone.' end;
    else
      v_reason := coalesce(
        (select format('Already listed as %s.', name) from public.tools
          where v_key <> private.url_key(t.url) and private.url_key(url) = v_key limit 1),
        (select 'An earlier row has this address.' from unnest(v_accepted) other where private.url_key(other ->> 'url') = v_key limit 1),
        (select 'A price needs its currency.' from (select v_state || (v_update -> 'values') as merged) m
          where merged ->> 'starting_price' is not null and merged ->> 'price_currency' is null));
      if v_reason is null then
        v_accepted := v_accepted || ((v_update -> 'values') || jsonb_build_object('id', t.id));
        v_states := v_states || jsonb_build_object(t.id, v_state);
        v_versions := v_versions || jsonb_build_object(t.id, v_version);
      end if;
    end if;
    v_reasons := array_append(v_reasons, v_reason);
  end loop;
  if v_accepted = '{}' then
    return to_jsonb(v_reasons);
  end if;

  perform private.set_moving_rows(true);
  perform private.import_categories(v_import, v_accepted);
  perform private.set_moving_rows(false);
  perform private.write_tools(array(
    select private.updated_row(tool, v_states -> tool.id::text, given)
    from unnest(v_accepted) given join public.tools tool on tool.id = (given ->> 'id')::integer), v_import, v_import.file_name);

  update public.imports set updated_count = updated_count + (
    select count(*) from jsonb_object_keys(v_states) given
    where not exists (select from private.import_updates where (import_id, tool_id) = (p_import_id, given::integer)))
  where id = p_import_id;
  perform private.note_update(p_import_id, tool.id, v_versions ->> s.key, s.value, private.tool_state(tool, v_fields))
  from jsonb_each(v_states) s join public.tools tool on tool.id = s.key::integer;
  return to_jsonb(v_reasons);
end
$$;
grant execute on function public.store_import_updates to service_role;

create function private.can_come_back(p_values jsonb, p_tool_id integer) returns boolean
language plpgsql stable set search_path = '' as $$
begin
  return not exists (select from public.tools where private.url_key(url) = private.url_key(p_values ->> 'url') and id <> p_tool_id)
    and (p_values ->> 'category_id' is null or exists (select from public.categories where id = (p_values ->> 'category_id')::integer));
end
$$;
comment on function private.can_come_back is 'False for an address that another tool has taken since, and for a category that has gone.';

create function private.revert_updates(p_import public.imports) returns jsonb
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  c_batch constant integer := 100;
  v_fields text[] := private.edited_fields();
  v_ids integer[] := array(select tool_id from private.import_updates where import_id = p_import.id order by tool_id limit c_batch);
  v_rows jsonb[] := '{}';
  v_kept jsonb := '[]';
  v_row jsonb;
  v_state jsonb;
  v_restored jsonb[];
  v_left text[];
  v_path text[];
  v_value jsonb;
  t public.tools;
begin
  for t in select * from public.tools where id = any (v_ids) order by id for no key update loop
    v_state := private.tool_state(t, v_fields);
    select array_agg(was) filter (where is_restored), array_agg(part order by part) filter (where not is_restored)
    into v_restored, v_left
    from (
      select part, b.content as was,
        private.edits_of(a.content) = private.edits_of(n.content) and private.can_come_back(b.content, t.id) as is_restored
      from private.import_updates u, private.state_parts(u.before) b
      join private.state_parts(u.after) a using (part) join private.state_parts(v_state) n using (part)
      where (import_id, tool_id) = (p_import.id, t.id) and private.edits_of(b.content) <> private.edits_of(n.content)) parts;
    if v_left is not null then
      v_kept := v_kept || jsonb_build_object('name', t.name, 'fields', v_left);
    end if;
    continue when v_restored is null;

    v_row := to_jsonb(t) || v_state;
    for v_path, v_value in select string_to_array(key, '.'), value from unnest(v_restored) was, jsonb_each(was) loop
      v_row := case when v_value = 'null' then v_row #- v_path else jsonb_set(v_row, v_path, v_value) end;
    end loop;
    v_rows := v_rows || v_row;
  end loop;

  if v_rows <> '{}' then
    perform private.write_tools(v_rows, p_import, 'the undo of ' || p_import.file_name);
    -- A fact that comes back has been confirmed when it was before, and is not a new entry.
    update public.tools set fact_checks = given -> 'fact_checks' from unnest(v_rows) given
    where id = (given ->> 'id')::integer and fact_checks <> given -> 'fact_checks';
  end if;
  delete from private.import_updates where import_id = p_import.id and tool_id = any (v_ids);
  return jsonb_build_object('visited', cardinality(v_ids), 'reverted', cardinality(v_rows), 'kept', v_kept);
end
$$;
comment on function private.revert_updates is 'Takes back one batch. `kept` names, by tool, the fields that stay because they have been edited since.';

create or replace function public.admin_undo_import(p_id integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_import public.imports;
  v_updates jsonb;
  v_moved integer := 0;
  v_remaining integer;
begin
  perform private.require_admin();
  perform private.lock_addresses();
  perform private.lock_import(p_id);
  update public.imports set undone_at = now() where id = p_id returning * into v_import;
  v_updates := private.revert_updates(v_import);
  if v_updates -> 'visited' = '0' then
    v_moved := private.trash_tools(
      private.first_tools(array(select tool_id from private.imported_tools where import_id = p_id order by tool_id limit 500)),
      'import', p_id, v_import.file_name);
  end if;
  v_remaining := (select count(*) from private.imported_tools where import_id = p_id)
    + (select count(*) from private.import_updates where import_id = p_id);
  if v_remaining = 0 then
    perform private.trash_empty_categories(
      array(select category_id from private.imported_categories where import_id = p_id), p_id);
  end if;
  return v_updates || jsonb_build_object('moved', v_moved, 'remaining', v_remaining);
end
$$;
comment on function public.admin_undo_import is 'Takes back a batch of updates, or moves a batch of added tools to the trash. Call it until nothing remains.';

create or replace function public.admin_list_imports() returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_admin();
  select coalesce(jsonb_agg(i order by id desc), '[]')
  from (
    select *, (select count(*) from private.imported_tools where import_id = i.id) as live_count,
      (select count(*) from private.import_updates where import_id = i.id) as live_update_count
    from public.imports i where added_count + updated_count > 0 order by id desc limit 100) i;
$$;
