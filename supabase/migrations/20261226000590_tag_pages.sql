-- A tag is found by the slug of its page.

create or replace function private.tag_facets(p_tags text[]) returns text[]
language plpgsql immutable set search_path = '' as $$
begin
  -- A slug has hyphens for spaces, so the two are one tag.
  return array(select 'tag:' || btrim(translate(private.fold_text(tag), '-', ' ')) from unnest(p_tags) tag where tag is not null);
end
$$;

update private.search_documents
set facets = array(select case when facet like 'tag:%' then 'tag:' || btrim(translate(substr(facet, 5), '-', ' ')) else facet end from unnest(facets) facet)
where exists (select from unnest(facets) facet where facet like 'tag:%-%');
