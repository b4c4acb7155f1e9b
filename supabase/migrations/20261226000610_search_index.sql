-- How many tools use each stem, and how well a tool's text holds it. Search and related tools both rank by these.

create table private.search_stems (
  stem text collate "C",
  part integer default 0,
  tools integer not null,
  titled integer not null,
  primary key (stem, part)
);
alter table private.search_stems enable row level security;
comment on table private.search_stems is 'A stem''s figures are the sums of its rows. A writer who finds them held by another adds a part of its own instead of waiting, and the next one merges them.';
comment on column private.search_stems.titled is 'The tools that have it in their name or tags.';

insert into private.search_stems (stem, tools, titled)
select word, every_field.ndoc, coalesce(titles.ndoc, 0)
from ts_stat('select words from private.search_documents') every_field
left join ts_stat('select words from private.search_documents', 'ab') titles using (word);

drop table private.tool_keywords;
alter table private.search_documents drop column keywords;
drop function private.keywords;

create or replace function private.index_tools(p_ids integer[]) returns void
language plpgsql set search_path = '' set jit = off set work_mem = '32MB' set enable_seqscan = off as $$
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
$$;

create function private.use_of(p_stem text, out tools integer, out titled integer)
language plpgsql stable set search_path = '' set enable_seqscan = off as $$
begin
  select coalesce(sum(s.tools), 0), coalesce(sum(s.titled), 0) into tools, titled
  from private.search_stems s where stem = p_stem collate "C";
end
$$;

create function private.rarity(p_tools real, p_listed integer) returns real
language plpgsql immutable set search_path = '' as $$
begin
  return ln(1 + (greatest(p_listed - p_tools, 0) + 0.5) / (p_tools + 0.5));
end
$$;
comment on function private.rarity is 'BM25''s weight for a word that this many tools use.';

alter type private.search_term
  drop attribute tool_ids, add attribute pattern text, add attribute tools integer,
  add attribute is_task boolean, add attribute is_topic boolean, add attribute one_word_forms tsquery;
comment on type private.search_term is 'A word to rank by. `own` is its stem; `any_form` adds synonyms and other spellings, and `forms` of those are the `one_word_forms`. `pattern` finds what has no stem, such as "c++". `in_order` is this word after the one before it. `tools` is about how many have it. `is_task` is false for words about the asker, and `is_topic` says that tools are named or tagged with it.';

drop function private.score_tools;
create function private.score_tools(p_ids integer[], p_terms private.search_term[])
returns table (tool_id integer, score real, hits integer, has_topic boolean)
language plpgsql stable set search_path = '' set jit = off set enable_seqscan = off as $$
declare
  -- Of the long texts, the description, the tags and the name. ts_rank gives one use in a description 1 / c_scale.
  c_fields constant real[] := '{0.32, 0.5, 0.72, 0.56}';
  c_scale constant real := 3.29;
  -- With these two, repeats and length count about as in BM25.
  c_repeats constant real := 1.25;
  c_length constant real := 0.33;
  c_synonym constant real := 0.8;
  c_in_order constant real := 0.6;
begin
  return query
    with terms as materialized (select own, any_form, one_word_forms, forms, in_order, pattern, weight, is_task, is_topic from unnest(p_terms))
    select d.tool_id,
      (s.score / (1 - c_length + c_length * octet_length(d.literal) / avg(octet_length(d.literal)::real) over ()))::real,
      s.hits, s.has_topic
    from private.search_documents d, lateral (
      select coalesce(sum(t.weight * (
          greatest(
            c_scale * ts_rank(c_fields, d.words, t.own),
            -- ts_rank would count the words of a phrase wherever they stand.
            case when t.forms > 0 then c_synonym * least(c_scale * t.forms * ts_rank(c_fields, d.words, t.one_word_forms), 1.5) end,
            case when numnode(t.any_form) > 2 * t.forms + 1 and not d.words @@ t.own then c_synonym end,
            case when d.literal like t.pattern then 1 end) ^ c_repeats
          + case when d.words @@ t.in_order then c_in_order else 0 end)), 0) as score,
        count(*) filter (where t.is_task)::integer as hits, bool_or(t.is_topic) is true as has_topic
      from terms t where d.words @@ t.any_form or d.literal like t.pattern) s
    where d.tool_id = any (p_ids);
end
$$;

create function private.typical_terms(p_ids integer[], p_most integer) returns private.search_term[]
language plpgsql stable set search_path = '' set jit = off set enable_seqscan = off as $$
declare
  -- A text says first what the tool is, and the details later.
  c_fading constant real := 0.04;
  v_listed integer := private.listed_count();
  v_texts tsvector[] := array(select words from private.search_documents where tool_id = any (p_ids));
begin
  if v_texts = '{}' then
    -- An unlisted tool has no document.
    v_texts := array(select private.weigh_fields(private.search_fields(t, null)) from public.tools t where id = any (p_ids));
  end if;
  return array(
    select (stem, query, query, 0, null, strength * private.rarity(tools, v_listed), null, tools, true, false, null)::private.search_term
    from (
      select lexeme as stem, sum(
        sqrt(least(cardinality(positions), 4)) * case when 'B' = any (weights) then 1.5 else 1 end / (1 + c_fading * positions[1])) as strength
      from unnest(v_texts) words, unnest(ts_filter(words, '{a,b,c}'))
      where lexeme <> all ('{ai,tool,app,use,help,best,softwar,servic}') and char_length(lexeme) > 1
      group by lexeme having count(*) >= least(cardinality(v_texts), 2)) stems,
      private.use_of(stem), cast(array_to_tsvector(array[stem])::text as tsquery) query
    where tools > (select count(*) from private.search_documents where cardinality(p_ids) = 1 and tool_id = p_ids[1])
    order by strength * private.rarity(tools, v_listed) desc, stem limit p_most);
end
$$;
comment on function private.typical_terms is 'The stems that best say what these tools are, the best first. Of several tools, two must share it.';

create function private.first_of_each(p_ids integer[]) returns integer[]
language plpgsql immutable set search_path = '' as $$
begin
  return array(select id from unnest(p_ids) with ordinality as u (id, place) group by id order by min(place));
end
$$;

create function private.tools_with_some(p_terms private.search_term[], p_most integer, p_facets text[]) returns integer[]
language plpgsql stable set search_path = '' set jit = off set enable_seqscan = off set plan_cache_mode = force_generic_plan as $$
declare
  -- Terms are read in full, the rarest first, until they have been found this often.
  c_most_read constant integer := 4000;
  c_paired constant integer := 4;
  v_all text[] := private.needed_facets(p_facets);
  v_any text[] := private.category_facets(p_facets);
  v_rare private.search_term[];
  v_common tsquery[];
  v_pairs tsquery;
  v_ids integer[];
begin
  select array_agg(term) filter (where so_far <= c_most_read),
    (array_agg((term).any_form order by (term).weight desc) filter (where so_far > c_most_read))[:c_paired]
  into v_rare, v_common
  from (
    select term, sum(tools) over (order by tools / weight, word) as so_far
    from unnest(p_terms) term where tools > 0 and any_form is not null) terms;

  v_ids := array(
    select tool_id from unnest(v_rare) term, lateral (
      select tool_id, facets from private.search_documents where words @@ term.any_form limit c_most_read) users
    where p_facets = '{}' or (facets @> v_all and (v_any = '{}' or facets && v_any))
    group by tool_id order by sum(weight) desc, tool_id limit case when v_common is null then p_most else p_most / 2 end);
  select private.any_of(v_common[i] && v_common[j]) into v_pairs from generate_series(1, c_paired) i, generate_series(1, i - 1) j;
  for i in 0..coalesce(cardinality(v_common), -1) loop
    exit when cardinality(v_ids) >= p_most;
    v_ids := v_ids || private.tools_with_words(case when i = 0 then v_pairs else v_common[i] end, p_most - cardinality(v_ids), p_facets);
  end loop;
  return v_ids;
end
$$;
comment on function private.tools_with_some is 'Up to p_most tools worth scoring, with repeats: those with the weightiest rare terms, then with two common ones, then with one.';

drop function private.related_tool_ids;
create function private.related_tool_ids(p_tool public.tools, p_most integer, p_wanted text[] default '{}') returns integer[]
language plpgsql stable set search_path = '' set jit = off as $$
declare
  c_terms constant integer := 14;
  c_candidates constant integer := 300;
  c_shortlist constant integer := 100;
  c_examples constant integer := 10;
  c_shared constant real := 0.45;
  c_same_tags constant real := 0.5;
  c_same_category constant real := 0.25;
  c_share_of_best constant real := 0.4;
  v_terms private.search_term[] := private.typical_terms(array[p_tool.id], c_terms);
  v_neighbours integer[] := array(
    select id from public.tools where listed and category_id = p_tool.category_id
    order by popularity desc, featured desc, id limit c_shortlist / 4);
  v_ids integer[] := v_neighbours || private.tools_with_some(v_terms, c_candidates, '{}');
  v_wanted integer[] := case when p_wanted <> '{}' then private.tools_with_some(v_terms, c_candidates, p_wanted) else '{}' end;
  v_scores real[];
begin
  select array_agg(tool_id order by score desc, tool_id), array_agg(score order by score desc, tool_id) into v_ids, v_scores from (
    select tool_id, score, row_number() over (partition by tool_id = any (v_wanted) order by score desc, tool_id) as place
    from private.score_tools(array_remove(v_ids || v_wanted, p_tool.id), v_terms)) scored
  where place <= c_shortlist or tool_id = any (v_neighbours);
  -- What the nearest tools have in common says more than one description does.
  v_terms := private.typical_terms(p_tool.id || array(
    select id from unnest(v_ids[:c_examples], v_scores[:c_examples]) u (id, score) where score > v_scores[1] * c_share_of_best), c_terms);

  return array(
    select id from (
      select *, max(likeness) over () as best,
        row_number() over (partition by id = any (v_wanted) order by likeness desc, popularity desc, featured desc, id) as place
      from (
        select t.id, t.popularity, t.featured, t.category_id = p_tool.category_id as is_neighbour, own.score > 0 as shares_words,
          coalesce(own.score / nullif(v_scores[1], 0), 0) * (1 - c_shared)
            + coalesce(shared.score / nullif(max(shared.score) over (), 0), 0) * c_shared
            + case when t.category_id = p_tool.category_id then c_same_category else 0 end
            + c_same_tags * (select count(*) from unnest(p_tool.tags) tag where tag = any (t.tags)) / greatest(cardinality(p_tool.tags), 1) as likeness
        from private.score_tools(v_ids, v_terms) shared
        join unnest(v_ids, v_scores) own (tool_id, score) using (tool_id)
        join public.tools t on t.id = tool_id) scored) ranked
    where place <= p_most and (is_neighbour or (shares_words and likeness >= best * c_share_of_best))
    order by likeness desc, popularity desc, featured desc, id);
end
$$;
comment on function private.related_tool_ids is 'The listed tools that are most like this one, the nearest first. Up to p_most more are added that have the facets p_wanted.';
