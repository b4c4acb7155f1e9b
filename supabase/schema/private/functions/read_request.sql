CREATE OR REPLACE FUNCTION private.read_request (
  p_search text,
  p_ignore text[],
  p_exact  boolean
)
  RETURNS private.request
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  SET jit TO 'off'
  SET client_min_messages TO 'warning'
  AS $function$
declare
  c_denial constant text := '\m(?:not|non|no|without|\w+n''t|dont|doesnt|isnt) (?:(?:needs?|have|to|be|an?|necessarily) )*';
  c_word_end constant text := '(?![\w-]|\.\w)';
  -- Folding would spell out the currency signs.
  v_typed text := translate(lower(p_search), '’', '''');
  v_text text := v_typed;
  v_readings jsonb := '[]';
  v_phrase text;
  v_stems text[];
  v_like record;
  v_fits boolean;
  f record;
  r private.request;
begin
  r.text := p_search;
  r.understood := '[]';
  -- A tool's name is not a request, whatever words it has.
  if exists (select from private.search_documents where name_key = replace(private.only_words(p_search), ' ', '') and p_search ~ ' ')
    or cardinality(private.tools_compared(p_search)) > 1
  then
    return r;
  end if;

  v_like := private.read_likeness(v_text, p_exact);
  if v_like.tool_id is not null then
    v_text := v_like.rest;
    v_readings := private.like_reading(v_like.tool_id);
  end if;

  for f in select * from private.fact_phrases() where v_text ~ cue loop
    -- A fact that is denied or waived is neither asked for nor searched for.
    if v_text ~ c_denial then
      v_text := regexp_replace(v_text, c_denial || '(?:' || f.pattern || ')' || c_word_end, ' ', 'g');
    end if;
    f.pattern := '(?<![\w-])(?:' || f.pattern || ')' || c_word_end;
    v_phrase := substring(v_text from f.pattern);
    continue when v_phrase is null;
    v_text := regexp_replace(v_text, f.pattern, ' ', 'g');
    v_readings := v_readings || jsonb_build_object(
      'key', f.key, 'kind', f.kind, 'label', private.fact_label(f.filter, f.value), 'filter', f.filter, 'value', f.value);
    if f.value <> 'false' and f.key <> all (p_ignore) and (f.kind <> 'free' or v_phrase ~ 'free') then
      r.mentions := coalesce(r.mentions, '') || plainto_tsquery('english', case
        when f.value = 'true' then replace(f.key, '-', ' ') else f.value end);
    end if;
  end loop;

  f := private.read_price(v_text);
  if f.phrase is not null then
    v_text := replace(v_text, f.phrase, ' ');
    v_readings := v_readings || f.reading;
  end if;

  v_stems := private.telling_stems(v_text);
  if v_text <> v_typed then
    r.text := case when v_stems <> '{}' then btrim(regexp_replace(v_text, '\s+', ' ', 'g'), ' ,;+&') end;
  end if;
  -- A category's name stays in the text, since tools elsewhere may do the same.
  v_readings := v_readings || coalesce((
    select jsonb_build_object('key', 'category', 'kind', 'category', 'label', 'In ' || name, 'id', id, 'value', slug)
    from public.categories
    where case when strpos(private.fold_text(name), left(v_stems[1], 3)) > 0 then
      private.telling_stems(name) = v_stems and private.listed_count(id) > 0 end
    order by id limit 1), '[]');

  select coalesce(jsonb_agg(reading), '[]'),
    min((reading ->> 'id')::integer) filter (where reading ->> 'kind' = 'like'),
    min((reading ->> 'id')::integer) filter (where reading ->> 'kind' = 'category')
  into r.understood, r.like_id, r.category_id
  from jsonb_array_elements(v_readings) reading where reading ->> 'key' <> all (p_ignore);

  -- "Free Midjourney" asks for another tool, since that one is not free.
  if r.text is not null and r.understood <> '[]' and coalesce(v_like.tool_id, r.category_id) is null and 'like' <> all (p_ignore) then
    v_like.tool_id := private.tool_meant(r.text);
    if v_like.tool_id is not null then
      execute format('select %s from public.tools t where id = $1', private.fits_request(r)) into v_fits using v_like.tool_id;
      if coalesce(not v_fits, v_typed ~ '\m(but|version)\M') then
        r.like_id := v_like.tool_id;
        r.understood := private.like_reading(r.like_id) || r.understood;
        r.text := null;
      end if;
    end if;
  end if;
  if r.text is null and r.understood = '[]' then
    r.text := case when v_like.tool_id is null then p_search else v_like.name end;
  end if;
  return r;
end
$function$;

COMMENT ON FUNCTION "private"."read_request"(text, text[], boolean) IS 'A reading whose key is in p_ignore is dropped with its words, unless nothing else is left to search for.';

REVOKE ALL ON FUNCTION "private"."read_request"(text, text[], boolean) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."read_request"(text, text[], boolean) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."read_request"(text, text[], boolean) TO "postgres";
