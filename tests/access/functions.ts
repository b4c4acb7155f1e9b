import { randomUUID } from 'node:crypto';
import { OWNER } from '../support/admin.ts';

// Who may call each edge function, with a body that names every field. `passed` is the reply once past the guard.

const newUrl = () => `https://tool-${randomUUID().slice(0, 8)}.example/`;

async function proof(site) {
  const [{ id }] = await site.sql('insert into private.captchas (answer) values (7) returning id');
  return { captchaId: id, captchaAnswer: 7, honeypot: '' };
}

const submission = async (site) => ({
  name: 'Fresh',
  url: newUrl(),
  description: 'A description that is long enough to be accepted by the form.',
  email: 'ada@example.com',
  ...(await proof(site)),
});

const correction = async (site) => ({
  toolId: 1,
  subject: 'starting_price',
  value: { amount: 9, currency: 'USD', period: 'month' },
  sourceUrl: 'https://quill.example/pricing',
  quote: '$9 a month',
  ...(await proof(site)),
});

const claim = async (site) => ({ toolId: 1, email: 'bo@quill.example', ...(await proof(site)) });

const device = { language: 'en', screen: '390x844', timezone: 'UTC' };

export const FUNCTIONS = [
  {
    name: 'admin-login',
    who: 'anyone',
    body: () => ({ action: 'login', ...OWNER, remember: false, device }),
  },
  { name: 'claim-listing', who: 'anyone', body: () => ({ toolId: 1 }) },
  { name: 'claim-listing', who: 'anyone', body: claim, passed: '409 no_mail' },
  { name: 'describe-site', who: 'anyone', body: () => ({ url: newUrl() }) },
  { name: 'mcp', who: 'anyone', body: () => ({ jsonrpc: '2.0', method: 'notifications/initialized' }) },
  {
    name: 'record-visit',
    who: 'anyone',
    body: () => ({ path: '/', sessionId: randomUUID(), timeZone: 'UTC' }),
  },
  { name: 'submit-tool', who: 'anyone', body: submission },
  { name: 'submit-tool', who: 'anyone', body: () => ({ asks: 'mail' }) },
  { name: 'suggest-correction', who: 'anyone', body: correction },
  {
    name: 'suggest-correction',
    who: 'anyone',
    body: () => ({ toolId: 1, subject: 'key_features', value: ['Drafts'], key: randomUUID() }),
    passed: '404 PT404',
  },
  { name: 'validate-url', who: 'anyone', body: () => ({ url: newUrl() }) },
  { name: 'validate-url', who: 'anyone', body: () => ({ toolId: 1 }) },
  { name: 'validate-url', who: 'anyone', body: () => ({ services: true }) },

  { name: 'check-health', who: 'admin', body: () => ({}) },
  { name: 'check-links', who: 'admin', body: () => ({ ids: [1] }), passed: '503 offline' },
  { name: 'fetch-metadata', who: 'admin', body: () => ({ url: newUrl() }), passed: '422 unreadable' },
  {
    name: 'import-tools',
    who: 'admin',
    body: () => ({ importId: 1, tools: [{ name: 'Fresh', url: newUrl() }] }),
  },
  { name: 'notify', who: 'admin', body: () => ({ action: 'read' }) },
  { name: 'read-sites', who: 'admin', body: () => ({ limit: 1 }), passed: '503 offline' },
  { name: 'run-jobs', who: 'admin', body: () => ({ job: 'housekeeping' }) },
  { name: 'upload-picture', who: 'admin', body: () => ({ data: '' }), passed: '422 invalid_picture' },
  {
    name: 'save-tool',
    who: 'admin',
    body: () => ({ tool: { name: 'Fresh', url: newUrl(), description: 'Is fresh.', category_id: 1 } }),
  },
  { name: 'save-affiliate', who: 'admin', body: () => ({ toolId: 1, url: newUrl() }) },
  { name: 'scan-site-files', who: 'admin', body: () => ({}), passed: '409 no_site' },
  { name: 'validate-url', who: 'admin', body: () => ({ toolId: 1, scan: 'table' }) },
];
