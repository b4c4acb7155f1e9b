// Who may do what to each table and view in `public`. An operation left out takes the secret key.

const SERVER_ONLY = {};
const ADMIN_READS = { select: 'admin' };
const ANYONE_READS = { select: 'anyone' };

export const TABLES = {
  app_theme: { select: 'anyone', insert: 'admin', update: 'admin' },
  categories: ANYONE_READS,
  tool_reviews: ANYONE_READS,
  tools: ANYONE_READS,

  user_bookmarks: { select: 'own' },

  admin_sessions: ADMIN_READS,
  audit_log: ADMIN_READS,
  contact_messages: { select: 'admin', delete: 'admin' },
  search_synonyms: { select: 'admin', insert: 'admin', update: 'admin', delete: 'admin' },
  site_file_baseline: ADMIN_READS,
  site_file_changes: ADMIN_READS,
  tool_submissions: { select: 'admin', delete: 'admin' },
  url_safety_logs: ADMIN_READS,
  url_safety_scans: ADMIN_READS,

  advertise_settings: SERVER_ONLY,
  affiliate_links: SERVER_ONLY,
  attention_dismissals: SERVER_ONLY,
  booking_daily_stats: SERVER_ONLY,
  collection_picks: SERVER_ONLY,
  collections: SERVER_ONLY,
  imports: SERVER_ONLY,
  link_checks: SERVER_ONLY,
  price_changes: SERVER_ONLY,
  proposals: SERVER_ONLY,
  search_daily_stats: SERVER_ONLY,
  sessions: SERVER_ONLY,
  site_settings: SERVER_ONLY,
  site_texts: SERVER_ONLY,
  sponsor_bookings: SERVER_ONLY,
  sponsor_buyers: SERVER_ONLY,
  sponsor_daily_stats: SERVER_ONLY,
  sponsor_offers: SERVER_ONLY,
  submission_daily_stats: SERVER_ONLY,
  tool_clicks: SERVER_ONLY,
  tool_daily_stats: SERVER_ONLY,
  tool_replacements: SERVER_ONLY,
  tool_reports: SERVER_ONLY,
  traffic_daily_stats: SERVER_ONLY,
  visit_country_stats: SERVER_ONLY,
  visit_daily_stats: SERVER_ONLY,
};
