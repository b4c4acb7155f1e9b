-- Fictional sponsors and activity for `--demo`. Every page says so while the setting below exists.

insert into private.settings (name, value) values ('demo', 'true');
select setseed(0.42);

insert into public.tools (name, url, description, category_id, tags, pricing_model)
select s.name, s.url, s.description, (select id from public.categories where slug = s.slug), '{demo,fictional}', 'trial'
from (values
  ('Demo Quill', 'https://quill.example/', 'A fictional writing assistant that shows how a sponsor looks.', 'writing'),
  ('Demo Lens', 'https://lens.example/', 'A fictional image generator that shows how a sponsor looks.', 'image-generation'),
  ('Demo Forge', 'https://forge.example/', 'A fictional coding agent that shows how a sponsor looks.', 'coding')
) as s (name, url, description, slug);

update public.tools t set
  starting_price = s.price, price_currency = 'USD', price_period = 'month', free_plan = false, trains_on_data = false,
  sources = jsonb_build_object(
    'starting_price', jsonb_build_object('url', t.url || 'pricing', 'quote', 'A fictional plan at $' || s.price || ' a month'),
    'trains_on_data', jsonb_build_object('url', t.url || 'privacy', 'quote', 'A fictional promise: we never train on your data.'))
from (values ('Demo Quill', 9), ('Demo Lens', 15), ('Demo Forge', 24)) as s (name, price) where t.name = s.name;

update public.tools set created_at = now() - random() * interval '120 days' where true;
update public.tools set updated_at = created_at where true;

insert into public.tool_daily_stats (day, tool_id, views, clicks)
select day, id, views, floor(views * (0.15 + random() * 0.3))
from (
  select private.today() - ago as day, t.id, floor((0.4 + random()) * 400 / (t.id + 3)) as views
  from public.tools t, generate_series(0, 29) as ago) as days;

update public.tools t
set views = s.views, click_count = s.clicks, bookmark_count = s.clicks / 5
from (select tool_id, sum(views) as views, sum(clicks) as clicks from public.tool_daily_stats group by tool_id) s
where s.tool_id = t.id;

insert into public.tool_clicks (tool_id)
select tool_id from public.tool_daily_stats, generate_series(1, clicks) where day = private.today();

insert into public.tool_reviews (tool_id, rating)
select t.id, 5 - floor(power(random(), 2 + t.id % 4) * 4) from public.tools t, generate_series(1, t.views / 25);

insert into public.sessions (country_code, created_at, last_seen_at)
select ('{US,IN,DE,GB,BR,JP,FR,CA}'::text[])[1 + floor(power(random(), 2) * 8)], began, began
from (select now() - power(random(), 1.3) * interval '30 days' as began from generate_series(1, 9000)) as visits;

insert into public.traffic_daily_stats (kind, day, name, count)
select kind, day, name, ceil(visits * share) from public.visit_daily_stats, (values
  ('page', '/', 0.7), ('page', '/search', 0.4), ('page', '/category/coding', 0.12), ('page', '/compare', 0.06),
  ('referrer', 'search.example', 0.35), ('referrer', 'forum.example', 0.1), ('referrer', 'newsletter.example', 0.04)
) as shares (kind, name, share);

insert into public.sponsor_buyers (name) values ('Demo Ink Ltd'), ('Demo Optics');
insert into public.sponsor_bookings (tool_id, buyer_id, starts_on, ends_on, price, currency)
select t.id, buyer.id, private.today() + s.first_day, private.today() + s.last_day, s.price, 'USD'
from (values
  ('Demo Quill', 'Demo Ink Ltd', -40, -11, 200),
  ('Demo Quill', 'Demo Ink Ltd', -10, 79, 500),
  ('Demo Lens', 'Demo Optics', -20, 69, 500),
  ('Demo Forge', 'Demo Ink Ltd', -5, null, 0)
) as s (tool, buyer, first_day, last_day, price)
join public.tools t on t.name = s.tool join public.sponsor_buyers buyer on buyer.name = s.buyer;

insert into public.sponsor_daily_stats (day, tool_id, impressions, clicks)
select private.today() - ago, b.tool_id, 60 + floor(random() * 70), 1 + floor(random() * 7)
from public.sponsor_bookings b, generate_series(0, 40) as ago
where private.today() - ago between b.first_day and coalesce(b.ends_on, 'infinity');

insert into public.sponsor_offers (place, title, price, description) values
  (1, 'One month', '$200', 'A fictional offer: thirty days at the head of the lists.'),
  (2, 'Three months', '$500', 'A fictional offer: ninety days, for a launch and what follows it.');
insert into public.advertise_settings (shows_traffic) values (true);

insert into public.contact_messages (name, email, message, created_at) values
  ('Demo Ada', 'ada@reader.example', 'A fictional question: could you add a category for research assistants?', now() - interval '3 hours'),
  ('Demo Ravi', 'ravi@maker.example', 'A fictional offer: we would like to sponsor our tool next month.', now() - interval '2 days');

insert into public.tool_submissions (name, url, description, created_at) values
  ('Demo Abacus', 'https://abacus.example', 'A fictional spreadsheet helper that explains formulas in plain words.', now() - interval '5 hours'),
  ('Demo Lark', 'https://lark.example', 'A fictional voice tool that reads long articles aloud at your own pace.', now() - interval '4 days');

insert into public.submission_daily_stats (day, submissions)
select (created_at at time zone 'utc')::date, count(*) from public.tool_submissions group by 1;

insert into public.collections (slug, title, introduction, is_published) values (
  'tools-for-podcasters', 'Best tools for podcasters',
  'An example of a collection, in the order of the work: record, clean up, transcribe, score and announce an episode. Nobody has tested these picks.',
  true);
insert into public.collection_picks (collection_id, tool_id, place, note)
select c.id, t.id, p.place, p.note
from public.collections c, (values
  (1, 'Adobe Podcast', 'For a recording that was made in an ordinary room.'),
  (2, 'Krisp', 'For remote interviews, when a guest has nowhere quiet to sit.'),
  (3, 'Whisper', 'For transcripts, if you would rather run the model yourself.'),
  (4, 'SOUNDRAW', 'For the music that opens and closes an episode.'),
  (5, 'Demo Quill', 'A fictional tool for show notes, to show how a sponsor is labelled.')
) as p (place, name, note) join public.tools t using (name);
