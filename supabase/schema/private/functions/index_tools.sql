CREATE OR REPLACE FUNCTION private.index_tools (
  p_ids integer[]
)
  RETURNS void
  LANGUAGE plpgsql
  SET search_path TO ''
  SET jit TO 'off'
  SET work_mem TO '32MB'
  SET enable_seqscan TO 'off'
  AS $function$
declare
  v_former tsvector[];
begin
  with removed as (delete from private.search_documents where tool_id = any (p_ids) returning words)
  select array_agg(words) into v_former from removed;

  with source as materialized (
    select t.id, private.search_fields(t, c.names) as fields,
      replace(private.only_words(t.name), ' ', '') as name_key,
      private.fold_text(concat_ws(chr(1), t.name, array_to_string(t.tags, chr(2)), t.description, '')) as literal,
      coalesce(c.facets, '{}')
        || private.fact_facets(to_jsonb(t)) || private.tag_facets(t.tags) as facets
    from public.tools t
    cross join lateral (
      select string_agg(name, ' and ' order by id <> t.category_id, id) as names,
        -- private.tools_using reads the main category from the first facet.
        array_agg('category:' || id order by id <> t.category_id, id) as facets
      from public.categories where id = any (t.category_id || t.other_category_ids)) c
    where t.id = any (p_ids) and t.listed
  ), documents as (
    insert into private.search_documents
    select id, name_key, literal,
      facets || private.rare_characters(literal) || case when octet_length(literal) > length(literal) then array['wide'] end
        || array(select 'name:' || stem from unnest(tsvector_to_array(ts_filter(words, '{a}'))) stem),
      words
    from source, private.weigh_fields(fields) words
    returning words
  ), changes as materialized (
    select stem, sum(tools) as tools, sum(titled) as titled
    from (select words, 1 as change from documents union all select unnest(v_former), -1) texts, lateral (
      select unnest(tsvector_to_array(words)) collate "C", change, 0
      union all
      select unnest(tsvector_to_array(ts_filter(words, '{a,b}'))), 0, change) uses (stem, tools, titled)
    group by stem having (sum(tools), sum(titled)) <> (0, 0)
  ), merged as (
    delete from private.search_stems where ctid = any (array(
      select ctid from private.search_stems where stem = any (array(select stem from changes)) for update skip locked))
    returning stem, part, tools, titled
  ), counted as (
    insert into private.search_stems as s
    select stem,
      coalesce(min(part), (select pg_backend_pid() from private.search_stems held where held.stem = parts.stem limit 1), 0),
      sum(tools), sum(titled)
    from (select stem, null::integer as part, tools, titled from changes union all table merged) parts
    group by stem having (sum(tools), sum(titled)) <> (0, 0) order by stem
    on conflict (stem, part) do update set tools = s.tools + excluded.tools, titled = s.titled + excluded.titled
  )
  insert into private.search_vocabulary as v
  select word, in_name from (
    select word, bool_or(in_name) as in_name
    from (
      select unnest(string_to_array(fields[1], ' ')) collate "C" as word, true as in_name from source
      union all
      select unnest(string_to_array(array_to_string(fields[2:], ' '), ' ')), false from source) uses
    -- The offset keeps the pattern below from being tried on every use of a word.
    group by word offset 0) words
  where word ~ '^[a-z0-9]{3,40}$'
    and not exists (select from private.search_vocabulary k where k.word = words.word and k.in_name >= words.in_name)
  order by word
  on conflict (word) do update set in_name = v.in_name or excluded.in_name;

  -- Entries wait in a pending list, which is cheap to merge in one go but which every search would read in full.
  perform gin_clean_pending_list(name)
  from unnest('{private.search_literal_idx,private.search_facets_idx,private.search_words_idx}'::regclass[]) name;
end
$function$;

COMMENT ON FUNCTION "private"."index_tools"(integer[]) IS 'Brings the documents of these tools up to date, whether they are new, changed, unlisted or gone. The caller holds their row locks.';

REVOKE ALL ON FUNCTION "private"."index_tools"(integer[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."index_tools"(integer[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."index_tools"(integer[]) TO "postgres";
