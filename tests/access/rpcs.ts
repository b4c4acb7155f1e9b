import { OWNER } from '../support/admin.ts';

// Who may call each RPC, with arguments that succeed on rows.sql.

const BROWSER_ID = '00000000-0000-4000-8000-000000000001';
const REVISION = '00000000-0000-4000-8000-000000000002';
const CAPTCHA = { p_captcha_id: '00000000-0000-4000-8000-000000000003', p_captcha_answer: 7 };
const TOOL = { p_tool_id: 1 };
const VISITED = { ...TOOL, p_browser_id: BROWSER_ID };
const TOOL_URL = 'https://quill.example/';
const ADDRESS = { p_address: '192.0.2.1' };
const CREDENTIALS = { p_email: OWNER.email, p_password_1: OWNER.password1, p_password_2: OWNER.password2 };
const BACKUP = { p_backup: 'a backup' };
const BATCH = { p_table: 'public.categories', p_rows: [{ id: 9, name: 'Audio', slug: 'audio' }] };
const RULES = { verdict: 'unchecked', securityScore: 75 };
const DRAFT = {
  name: 'Fresh',
  url: 'https://fresh.example/',
  description: 'Is fresh.',
  category_id: 1,
  ...Object.fromEntries(
    ['tags', 'key_features', 'use_cases', 'pros', 'cons', 'platforms'].map((list) => [list, []]),
  ),
  featured: false,
  sponsored: false,
};

const anyone = {
  compare_tools: { p_ids: [1, 2] },
  decrement_bookmark_count: VISITED,
  find_listed_tool: { p_url: TOOL_URL },
  get_directory_summary: { p_slug: 'writing' },
  get_mirror_changes: { p_stamps: { 1: 'old' } },
  get_mirror_copy: {},
  get_mirror_index: {},
  get_mirror_tools: { p_ids: [1, 2] },
  get_newest_tools: {},
  get_overview: {},
  get_safety_figures: {},
  get_tool: TOOL,
  get_tool_index: {},
  get_trending: {},
  increment_bookmark_count: VISITED,
  increment_tool_view: { tool_id_in: 1 },
  issue_captcha: {},
  list_reviews: VISITED,
  list_tools: {},
  match_tool_urls: { p_urls: [TOOL_URL] },
  rate_tool: { ...VISITED, p_rating: 4 },
  record_search: { p_search: 'video' },
  record_sponsor_events: { p_seen: [1] },
  record_tool_click: VISITED,
  report_tool: { ...VISITED, p_reason: 'broken_link' },
  send_contact_message: { p_name: 'Bo', p_email: 'bo@example.com', p_message: 'Hello', ...CAPTCHA },
  submit_review: { ...VISITED, p_rating: 4, p_content: 'It still writes well.' },
  suggest_tools: { p_search: 'qui' },
  watch_tools: { p_ids: [1, 2] },
  withdraw_review: VISITED,
};

const signedIn = { sync_bookmarks: { p_add: [2] } };

const signedInOrServer = { is_admin: {} };

const admin = {
  admin_accept_site_changes: { p_ids: [1] },
  admin_analytics: {},
  admin_backup_page: { p_table: 'public.tools' },
  admin_backup_plan: {},
  admin_backup_tools: {},
  admin_begin_import: { p_file_name: 'more.csv', p_tool_count: 1 },
  admin_begin_restore: {
    ...BACKUP,
    p_tables: ['public.tools', 'public.categories'],
    p_sequences: {},
    p_replace: true,
  },
  admin_change_email: { p_email: 'new@example.com', p_password_1: OWNER.password1 },
  admin_change_password: { p_which: 1, p_current: OWNER.password1, p_new: 'another password' },
  admin_check_backup_rows: BATCH,
  admin_check_no_restore: {},
  admin_count_attention: {},
  admin_count_reviews: {},
  admin_decide_burst: { p_id: 1, p_decision: 'count' },
  admin_decide_review: { p_id: 1, p_revision: REVISION, p_approve: true },
  admin_delete_category: { p_id: 1, p_tool_count: 1 },
  admin_delete_tools: { p_ids: [1] },
  admin_discontinue_tool: TOOL,
  admin_dismiss_attention: { ...TOOL, p_kind: 'dead', p_subject: '' },
  admin_end_override: TOOL,
  admin_end_sponsorship: TOOL,
  admin_find_listed: { p_urls: [TOOL_URL] },
  admin_find_tool_ids: {},
  admin_finish_import: { p_id: 1 },
  admin_finish_restore: BACKUP,
  admin_get_health: {},
  admin_get_tool: { p_id: 1 },
  admin_heartbeat: {},
  admin_list_attention: {},
  admin_list_categories: {},
  admin_list_imports: {},
  admin_list_jobs: {},
  admin_list_reviews: { p_status: 'waiting' },
  admin_list_scan_targets: {},
  admin_list_scans: {},
  admin_list_sessions: {},
  admin_list_submissions: {},
  admin_list_tools: {},
  admin_list_trash: {},
  admin_logout: {},
  admin_mark_messages: { p_ids: [1], p_is_read: true },
  admin_merge_categories: { p_id: 1, p_into_id: 2 },
  admin_monitor_site_file: { p_id: 1, p_is_monitored: false },
  admin_note_backup: {},
  admin_override_scan: TOOL,
  admin_publish_tools: { p_ids: [2], p_publish: false },
  admin_purge_trash: { p_kind: 'all' },
  admin_reject_submission: { p_id: 1 },
  admin_relist_tool: { p_tool_id: 3 },
  admin_reset_sessions: {},
  admin_restore_group: { p_kind: 'import', p_id: 1 },
  admin_restore_rows: { ...BACKUP, ...BATCH },
  admin_restore_state: {},
  admin_restore_tools: { p_ids: [4] },
  admin_save_category: { p_name: 'Audio' },
  admin_searches: {},
  admin_set_sponsorship: TOOL,
  admin_site_files: {},
  admin_settle_restore: BACKUP,
  admin_sponsor_report: { p_from: '2026-01-01', p_to: '2026-01-31' },
  admin_suggest_categories: { p_name: 'Quill', p_description: 'Writes.' },
  admin_tag_tools: { p_ids: [1], p_tag: 'new' },
  admin_take_down_review: { p_id: 1 },
  admin_terminate_session: { p_id: 1 },
  admin_trash_category: { p_id: 1, p_tool_count: 1 },
  admin_trash_tools: { p_ids: [1, 2] },
  admin_undo_import: { p_id: 1 },
  admin_update_tools: { p_ids: [1], p_featured: true },
  admin_upgrade_backup_rows: { ...BATCH, p_version: 1 },
  admin_visitors_online: {},
  get_owner_email: {},
};

const server = {
  cache_url_check: { p_result: { url: TOOL_URL } },
  check_login: { ...CREDENTIALS, ...ADDRESS },
  claim_job: { p_names: ['links'] },
  finish_job: { p_run_id: BROWSER_ID, p_done: 0 },
  get_cached_url_check: { p_url: TOOL_URL },
  get_links_to_check: { p_limit: 1 },
  get_tool_scan: TOOL,
  keep_house: {},
  lift_login_locks: {},
  login_lockout: ADDRESS,
  open_admin_session: {
    p_session_id: BROWSER_ID,
    p_version: 1,
    p_remember: false,
    p_location: '',
    p_user_agent: '',
    p_device_info: {},
    ...ADDRESS,
  },
  record_site_files: { p_files: [], p_found_by: 'scan' },
  record_visit: { p_session_id: BROWSER_ID, p_path: '/', p_country_code: 'NL', ...ADDRESS },
  redeem_job_token: { p_token: 'a token' },
  sample_tool_ids: {},
  set_owner: CREDENTIALS,
  set_schedule: { p_url: 'https://project.example/functions/v1/run-jobs' },
  start_site_baseline: { p_files: [] },
  store_imported_tools: { p_import_id: 1, p_tools: [] },
  store_link_check: { ...TOOL, p_url: TOOL_URL, p_sighting: { outcome: 'alive' } },
  store_submission: {
    p_name: DRAFT.name,
    p_url: DRAFT.url,
    p_description: DRAFT.description,
    p_original_url: DRAFT.url,
    p_is_safe: true,
    p_reason: '',
    p_honeypot: '',
    ...CAPTCHA,
    ...ADDRESS,
  },
  store_tool: { p_draft: DRAFT, p_check: { rules: RULES } },
  store_tool_scan: { ...TOOL, p_url: TOOL_URL, p_origin: 'table', p_rules: RULES },
  take_due_links: { p_limit: 1 },
  take_rate_limit: { p_action: 'count', ...ADDRESS },
};

export const RPCS = Object.entries({ anyone, signedIn, signedInOrServer, admin, server }).flatMap(
  ([who, calls]) => Object.entries(calls).map(([name, args]) => ({ name, who, args })),
);

/** Those that need no more than signing up. */
export const PUBLIC_RPCS = RPCS.filter(({ who }) => who !== 'admin' && who !== 'server');
