-- At least one row in every public table, and whatever the calls in rpcs.ts need to succeed.

insert into public.categories (name) values ('Writing'), ('Video');
insert into public.tools (name, url, description, category_id, sponsored, discontinued_at) values
  ('Quill', 'https://quill.example/', 'Writes text.', 1, true, null),
  ('Reel', 'https://reel.example/', 'Cuts video.', 2, false, null),
  ('Gone', 'https://gone.example/', 'Has closed.', null, false, now()),
  ('Binned', 'https://binned.example/', 'Is in the trash.', null, false, null);
select private.trash_tools('{4}');
insert into public.price_changes values (1, current_date, '{"amount": 5, "currency": "USD"}', '{"amount": 6, "currency": "USD"}');
insert into public.proposals (tool_id, subject, value, origin) values (1, 'key_features', '["Drafts"]', 'model');
insert into private.tool_merges values (99, 1, '{}');
insert into public.collections (slug, title, is_published) values ('for-writers', 'For writers', true);
insert into public.collection_picks values (1, 1, 1, 'Writes well.');
insert into public.site_settings values ('links', '[{"label": "Blog", "url": "https://blog.example/"}]');
insert into public.site_texts values ('about', 'We list tools.');
insert into public.traffic_daily_stats values ('referrer', current_date, 'news.example', 1);
insert into public.tool_replacements values (3, 1);
insert into public.sponsor_buyers (name, token) values ('Ink Ltd', '00000000-0000-4000-8000-000000000016');
insert into public.sponsor_offers (place, title) values (1, 'A month');
insert into public.advertise_settings (shows_traffic) values (true);
insert into public.affiliate_links (tool_id, url) values (1, 'https://partners.example/quill');

select public.submit_review(1, 5, 'It writes well.', '00000000-0000-4000-8000-000000000001');
update private.review_drafts set revision = '00000000-0000-4000-8000-000000000002' where review_id = 1;
update public.tool_reviews set content = 'An earlier text.' where id = 1;
select public.record_tool_click(1, '00000000-0000-4000-8000-000000000001');
select public.increment_bookmark_count(1, '00000000-0000-4000-8000-000000000001');
select public.record_sponsor_events('{1}', '{1}', '00000000-0000-4000-8000-000000000001');
select public.report_tool(1, 'other', 'Out of date.', '00000000-0000-4000-8000-000000000001');
select public.record_visit('00000000-0000-4000-8000-000000000001', '/', 'NL', '');
select public.record_search('quill');
insert into private.captchas (id, answer) values ('00000000-0000-4000-8000-000000000003', 7);

insert into public.contact_messages (name, email, message) values ('Ada', 'ada@example.com', 'Hello');
insert into public.tool_submissions (name, url, description) values ('New', 'https://new.example/', 'Is new.');
insert into private.submission_statuses (token, submission_id, name, url, submitted_at)
values ('00000000-0000-4000-8000-000000000004', 1, 'New', 'https://new.example/', now());
insert into private.claims (tool_id, email) values (1, 'ada@quill.example');
insert into private.claim_links (token, tool_id, email, expires_at)
values ('00000000-0000-4000-8000-000000000004', 1, 'ada@quill.example', now() + interval '1 day');
insert into public.submission_daily_stats values (current_date, 1);
insert into public.user_bookmarks (user_id, tool_id) select id, 1 from auth.users;

insert into public.url_safety_scans (tool_id, is_safe, security_score) values (1, true, 90);
insert into public.url_safety_logs (original_url, is_safe) values ('https://quill.example/', true);
insert into public.link_checks (tool_id, state) values (1, 'alive');
insert into private.bursts (tool_id, kind, held_views) values (1, 'visit', 1);
insert into public.attention_dismissals values (2, 'dead', '');
insert into public.site_file_baseline (file_path, file_hash) values ('/app.js', 'before');
insert into public.site_file_changes (file_path, change_type, new_hash) values ('/app.js', 'MODIFIED', 'after');

insert into public.imports (file_name, tool_count) values ('tools.csv', 1);
select private.audit('added', 'tool', 1);
