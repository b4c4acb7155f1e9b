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
begin
  with removed as (delete from private.search_documents where tool_id = any (p_ids) returning tool_id, keywords)
  delete from private.tool_keywords k using removed r, unnest(r.keywords) as u (keyword)
  where k.keyword = u.keyword collate "C" and k.tool_id = r.tool_id;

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
      words, private.keywords(words)
    from source, private.weigh_fields(fields) words
    returning tool_id, keywords
  ), keywords as (
    insert into private.tool_keywords select unnest(keywords) collate "C", tool_id from documents order by 1, 2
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
