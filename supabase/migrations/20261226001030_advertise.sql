-- What the Advertise page shows.

create table public.sponsor_offers (
  place smallint primary key,
  title text not null check (char_length(btrim(title)) between 1 and 80),
  price text not null default '' check (char_length(price) <= 40),
  description text not null default '' check (char_length(description) <= 500),
  payment_url text check (payment_url ~ '^https://[^\s/?#\\@]+([/?#]\S*)?$' and char_length(payment_url) <= 2048)
);
comment on column public.sponsor_offers.price is 'In the owner''s words, such as "$200 a month".';

create table public.advertise_settings (
  id smallint primary key default 1 check (id = 1),
  shows_traffic boolean not null default false
);
comment on table public.advertise_settings is 'One row, or none until the owner has saved the page.';

alter table public.sponsor_offers enable row level security;
alter table public.advertise_settings enable row level security;
grant select, insert, update, delete on public.sponsor_offers, public.advertise_settings to service_role;

create function public.get_advertising() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  c_days constant integer := 30;
begin
  return jsonb_build_object(
    'offers', to_jsonb(array(select to_jsonb(o) - 'place' from public.sponsor_offers o order by place)),
    -- Whole days, so that the figure does not fall each midnight.
    'traffic', case when exists (select from public.advertise_settings where shows_traffic) then (
      select jsonb_build_object('days', c_days, 'visits', coalesce(sum(visits), 0),
        'tools', private.listed_count(), 'sponsors', cardinality(private.running_sponsors()))
      from public.visit_daily_stats where day between private.today() - c_days and private.today() - 1) end);
end
$$;

create function public.admin_save_advertising(p_offers jsonb, p_shows_traffic boolean) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_admin();
  perform private.require(
    case when jsonb_typeof(p_offers) = 'array' then jsonb_array_length(p_offers) <= 6 end, 'Give a list of at most 6 offers.');
  perform private.require(p_shows_traffic is not null, 'Say whether the page shows the traffic.');
  -- This row's lock makes two saves take turns.
  insert into public.advertise_settings (shows_traffic) values (p_shows_traffic)
  on conflict (id) do update set shows_traffic = excluded.shows_traffic;
  delete from public.sponsor_offers where place is not null;
  insert into public.sponsor_offers
  select place, btrim(offer ->> 'title'), btrim(coalesce(offer ->> 'price', '')), btrim(coalesce(offer ->> 'description', '')),
    nullif(btrim(offer ->> 'payment_url'), '')
  from jsonb_array_elements(p_offers) with ordinality as given (offer, place);
  perform private.audit('changed', 'page', 1, private.audit_items('{Advertise}'));
exception when check_violation or not_null_violation then
  raise exception using errcode = 'PT422', message =
    'An offer needs a title of up to 80 characters. Its price can have 40 and its description 500, and a payment link starts with https://.';
end
$$;

grant execute on function public.get_advertising to anon, authenticated, service_role;
grant execute on function public.admin_save_advertising to authenticated, service_role;
