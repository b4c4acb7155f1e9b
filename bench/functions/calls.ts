import { IMPORT_BATCH } from '#domain/import-batch.ts';
import { SITE_BATCH_SIZE } from '#domain/site-reading.ts';
import { TOOL_LIMITS } from '#domain/tool-fields.ts';
import type { Backend } from '../../supabase/local/backend.ts';
import { SITES } from './web.ts';

/** `body` prepares the database for one call. The reply must match `expected`, so that no refusal is timed. */
export type Call = {
  name: string;
  what: string;
  body: (backend: Backend) => Promise<object> | object;
  expected: RegExp;
};

const text = (length: number) => 'Turns notes into slides. '.repeat(length).slice(0, length);
const points = Array.from({ length: TOOL_LIMITS.listItems }, () => text(40));
const longTool = () => ({
  name: 'A tool',
  url: `https://${crypto.randomUUID()}.example.com/${'a-b/'.repeat(450)}`,
  description: text(TOOL_LIMITS.description),
  detailed_description: text(3000),
  features: points,
  tags: points,
});

async function addRow({ database }: Backend, insert: string) {
  const [row] = await database.query<{ id: number }>(`${insert} returning id`);
  return row?.id;
}

async function listSites(backend: Backend, path: string) {
  await backend.database.query('delete from tools');
  for (const site of SITES)
    await addRow(
      backend,
      `insert into tools (name, url, description) values ('A', 'https://${site}/${path}', 'A')`,
    );
}

const checkLinks = (what: string, path: string): Call => ({
  name: 'check-links',
  what,
  body: (backend) => listSites(backend, path).then(() => ({ limit: SITES.length })),
  expected: new RegExp(`("state":"alive"[^}]*"verdict":"verified"}.*){${SITES.length}}`),
});

const readSites = (what: string, path: string): Call => ({
  name: 'read-sites',
  what,
  body: (backend) => listSites(backend, path).then(() => ({})),
  expected: new RegExp(`("proposals":\\d.*){${SITE_BATCH_SIZE}}`),
});

const OWNER = { email: 'owner@example.com', password1: 'first password', password2: 'second password' };

export const CALLS: Call[] = [
  checkLinks('ten full pages', 'usual'),
  checkLinks('each behind 8 redirects', 'far'),
  checkLinks('deeply nested', 'nested'),
  checkLinks('in one-byte chunks', 'chunks'),
  checkLinks('ten gzip bombs', 'gzip'),
  checkLinks('ten brotli bombs', 'brotli'),
  {
    name: 'run-jobs',
    what: 'ten full pages',
    body: (backend) => listSites(backend, 'usual').then(() => ({ job: 'links' })),
    expected: /"done":10\b/,
  },
  readSites('five pages of 512 kB', 'usual'),
  readSites('deeply nested', 'nested'),
  readSites('five gzip bombs', 'gzip'),
  { name: 'check-health', what: 'a report', body: () => ({}), expected: /"failure":null/ },
  {
    name: 'fetch-metadata',
    what: 'a deeply nested page',
    body: () => ({ url: `https://${SITES[0]}/deep` }),
    expected: /"name":/,
  },
  {
    name: 'validate-url',
    what: '8 redirects',
    body: () => ({ url: `https://${SITES[0]}/far/0/${crypto.randomUUID()}` }),
    expected: /"verdict":"verified"/,
  },
  {
    name: 'import-tools',
    what: 'a full batch',
    body: async (backend) => ({
      importId: await addRow(
        backend,
        `insert into imports (file_name, tool_count) values ('a', ${IMPORT_BATCH.tools})`,
      ),
      tools: Array.from({ length: IMPORT_BATCH.tools }, longTool),
    }),
    expected: new RegExp(`({"status":"added"},?){${IMPORT_BATCH.tools}}`),
  },
  { name: 'scan-site-files', what: '120 changed files', body: () => ({}), expected: /"checked":120\b/ },
  {
    name: 'save-tool',
    what: 'a long tool',
    body: async (backend) => ({
      tool: {
        ...longTool(),
        category_id: await addRow(backend, `insert into categories (name) values ('${crypto.randomUUID()}')`),
      },
    }),
    expected: /"ok":true/,
  },
  {
    name: 'submit-tool',
    what: 'up to its captcha',
    body: () => ({ ...longTool(), captchaId: crypto.randomUUID(), captchaAnswer: 1 }),
    expected: /"code":"captcha_/,
  },
  {
    name: 'mcp',
    what: 'a search',
    body: (backend) =>
      listSites(backend, 'usual').then(() => ({
        jsonrpc: '2.0',
        id: 1,
        method: 'tools/call',
        params: { name: 'search_tools' },
      })),
    expected: new RegExp(`"total":${SITES.length}\\b`),
  },
  {
    name: 'record-visit',
    what: 'a visit',
    body: () => ({ path: '/', sessionId: crypto.randomUUID(), timeZone: 'Europe/Oslo' }),
    expected: /"ok":true/,
  },
  {
    name: 'admin-login',
    what: 'a sign-in',
    async body({ dependencies: { rpc } }) {
      await rpc('set_owner', {
        p_email: OWNER.email,
        p_password_1: OWNER.password1,
        p_password_2: OWNER.password2,
      });
      return OWNER;
    },
    expected: /"access_token"/,
  },
];
