-- Prices, free plans and privacy claims: each with its source, the day it was confirmed, and the price's history.

create function private.sourced_facts(t public.tools) returns jsonb
language sql immutable set search_path = '' as $$
  select jsonb_strip_nulls(jsonb_build_object(
    'starting_price', case when t.starting_price is not null
      then jsonb_build_object('amount', t.starting_price, 'currency', t.price_currency, 'period', t.price_period) end,
    'free_plan', t.free_plan, 'trains_on_data', t.trains_on_data,
    'gdpr', nullif('gdpr' = any (t.compliance), false),
    'soc2', nullif('soc2' = any (t.compliance), false),
    'hipaa', nullif('hipaa' = any (t.compliance), false)))
$$;
comment on function private.sourced_facts is 'The value of each that is known, under its key in tools.sources.';

create function private.keep_evidence_true() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  v_before jsonb := private.sourced_facts(old);
  v_after jsonb := private.sourced_facts(new);
  v_fact text;
begin
  for v_fact in select jsonb_object_keys(v_before || v_after || new.sources) loop
    if not v_after ? v_fact then
      new.sources := new.sources - v_fact;
      new.fact_checks := new.fact_checks - v_fact;
    elsif (v_after -> v_fact, new.sources -> v_fact) is distinct from (v_before -> v_fact, old.sources -> v_fact) then
      -- The quote for one value is no evidence for another.
      if v_after -> v_fact <> v_before -> v_fact and new.sources #> array[v_fact, 'quote'] = old.sources #> array[v_fact, 'quote'] then
        new.sources := jsonb_set(new.sources, array[v_fact, 'quote'], '""');
      end if;
      new.fact_checks := jsonb_set(new.fact_checks, array[v_fact], jsonb_strip_nulls(jsonb_build_object('entered_on', private.today(),
        'maker_on', case when v_after -> v_fact = v_before -> v_fact then old.fact_checks -> v_fact -> 'maker_on' end)));
    end if;
  end loop;
  if new.free_plan_limits is distinct from old.free_plan_limits then
    new.fact_checks := new.fact_checks #- '{free_plan,maker_on}';
  end if;
  return new;
end
$$;
comment on function private.keep_evidence_true is 'A changed fact is only the editor''s word, until whoever saw it on its source writes fact_checks.';

create trigger keep_evidence_true
before update of starting_price, price_currency, price_period, free_plan, free_plan_limits, trains_on_data, compliance, sources on public.tools
for each row execute function private.keep_evidence_true();

create table public.price_changes (
  tool_id integer references public.tools on delete cascade,
  day date,
  from_price jsonb not null,
  to_price jsonb not null,
  primary key (tool_id, day)
);
comment on table public.price_changes is 'One row a day, so that a slip which is put right, or undone, leaves none.';
alter table public.price_changes enable row level security;
grant select, insert, update, delete on public.price_changes to service_role;

create function private.note_price_change() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into public.price_changes
  values (new.id, private.today(), private.sourced_facts(old) -> 'starting_price', private.sourced_facts(new) -> 'starting_price')
  on conflict (tool_id, day) do update set to_price = excluded.to_price;
  delete from public.price_changes where tool_id = new.id and day = private.today() and from_price = to_price;
  return null;
end
$$;

create trigger note_price_change after update of starting_price, price_currency, price_period on public.tools
for each row when (not old.is_draft and old.starting_price is not null and new.starting_price is not null
  and (old.starting_price, old.price_currency, old.price_period) is distinct from (new.starting_price, new.price_currency, new.price_period))
execute function private.note_price_change();

create function private.card_price(t public.tools) returns jsonb
language plpgsql immutable set search_path = '' as $$
begin
  -- A card has no room to say that a price is unconfirmed.
  return case when t.fact_checks #> '{starting_price,lost_on}' is null then private.sourced_facts(t) -> 'starting_price' end;
end
$$;

create or replace function private.tool_card(t public.tools, c public.categories, p_labelled boolean) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'id', t.id, 'name', t.name, 'url', t.url, 'logo', t.logo,
    'description', t.description, 'excerpt', nullif(left(btrim(t.detailed_description), 150), ''),
    'category_id', t.category_id, 'category', coalesce(c.name, 'Uncategorized'),
    'tags', t.tags, 'pricing_model', t.pricing_model, 'has_free_plan', t.has_free_plan,
    'price', case when t.starting_price is not null then private.card_price(t) end,
    'average_rating', t.average_rating, 'rating_count', t.rating_count,
    'views', t.views, 'click_count', t.click_count, 'bookmark_count', t.bookmark_count,
    'featured', t.featured, 'sponsored', p_labelled,
    'safety', private.tool_safety(t), 'created_at', t.created_at)
$$;

create or replace function private.tool_detail(t public.tools, c public.categories) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  -- The offline mirror is made of these too. The editor's rating reaches visitors as average_rating.
  return private.tool_facts(to_jsonb(t)) - 'rating'
    || private.tool_card(t, c, t.listed and private.is_sponsor(t)) || private.affiliate_of(t)
    || private.tool_upkeep(t) || jsonb_build_object(
      'rating_spread', t.rating_spread, 'category_slug', c.slug,
      'other_categories', private.category_links(t.other_category_ids),
      'price_limits', t.price_limits, 'fact_checks', t.fact_checks,
      'price_changes', to_jsonb(array(
        select jsonb_build_object('day', day, 'from', from_price, 'to', to_price)
        from public.price_changes where tool_id = t.id order by day desc limit 10)),
      'listed', t.listed, 'discontinued_at', t.discontinued_at, 'updated_at', t.updated_at);
end
$$;

create or replace function private.mirror_stamp(t public.tools, c public.categories) returns text
language plpgsql stable set search_path = '' as $$
begin
  return left(md5(row(
    extract(epoch from t.updated_at), t.featured, t.sponsored and private.is_sponsor(t), private.affiliate_of(t),
    private.tool_safety(t) - 'checked_at', private.link_warning(t.id), c.name, c.slug, private.category_links(t.other_category_ids),
    jsonb_path_query_array(t.fact_checks, '$.*.lost_on') || jsonb_path_query_array(t.fact_checks, '$.*.maker_on'))::text), 8);
end
$$;
