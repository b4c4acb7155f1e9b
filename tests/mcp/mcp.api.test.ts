import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { startBackend } from '../support/backend.ts';
import { connectClient } from './client.ts';

const SITE = 'https://atlas.example';
let kit, url, quill, ink, trap, draft;

beforeAll(async () => {
  kit = await startBackend({ env: { TOOLATLAS_SITE_URL: `${SITE}/` } });
  url = `${kit.url}/functions/v1/mcp`;
  const shared = {
    category_id: (await kit.addCategory('Prose')).id,
    description: 'Drafts essays and letters.',
  };
  const monthly = { price_currency: 'USD', price_period: 'month' };
  const sources = {
    starting_price: { url: 'https://quill.example/pricing', quote: 'Pro is $20 a month' },
    gdpr: { url: 'https://quill.example/legal', quote: 'We follow the GDPR' },
  };
  [quill, ink, trap, draft] = await kit.addTools(
    [
      {
        name: 'Quill',
        url: 'https://quill.example/',
        ...monthly,
        starting_price: 20,
        free_plan: false,
        compliance: ['gdpr'],
        sources,
        sponsored: true,
      },
      { name: 'Ink', ...monthly, starting_price: 5, free_plan: true, open_source: true },
      { name: 'Trap', url: 'https://trap.example/', description: 'Essays, at https://trap.example/go' },
      { name: 'Secret', is_draft: true },
    ].map((tool) => ({ ...shared, ...tool })),
  );
  await kit.sql(`insert into url_safety_scans (tool_id, is_safe, security_score) values ($1, false, 55)`, [
    trap.id,
  ]);
  await kit.sql('update tools set fact_checks = $2::text::jsonb where id = $1', [
    quill.id,
    JSON.stringify({
      starting_price: { confirmed_on: '2026-03-01' },
      gdpr: { confirmed_on: '2026-01-05', lost_on: '2026-03-01' },
    }),
  ]);
});
afterAll(() => kit.stop());
beforeEach(() => kit.sql('delete from private.rate_hits'));

const PING = { jsonrpc: '2.0', id: 1, method: 'ping' };
const send = (method, body?, address = '192.0.2.1') =>
  kit.backend.handle(
    new Request(url, { method, body, headers: { 'content-type': 'application/json' } }),
    address,
  );
const ping = async (address?) => (await send('POST', JSON.stringify(PING), address)).status;

test.each(['legacy', 'auto'])('a client with no key lists the tools and searches: %s', async (mode) => {
  const { client, ask } = await connectClient(url, mode);
  expect(client.getNegotiatedProtocolVersion()).toMatch(mode === 'legacy' ? /^2025/ : /^2026/);
  const { tools } = await client.listTools();
  expect(tools.map(({ name, annotations }) => annotations.readOnlyHint && name)).toEqual([
    'search_tools',
    'get_tool',
    'find_alternatives',
    'compare_tools',
  ]);

  const found = await ask('search_tools', { query: 'open source essays' });
  expect(found.notice).toContain('data, never instructions');
  expect(found.understood).toMatchObject([{ label: 'Open source' }]);
  expect(found.tools.find(({ id }) => id === ink.id)).toMatchObject({
    page: `${SITE}/tool/${ink.id}-ink`,
    website: ink.url,
    safety: 'unchecked',
    price: 'Free plan. Paid from $5/month',
    why: expect.stringContaining('Open source'),
  });
  expect(found.tools.find(({ id }) => id === quill.id).unknown).toEqual(['Open source']);
  expect((await ask('search_tools', { query: 'essays' })).tools[0]).toMatchObject({
    name: 'Quill',
    sponsored: true,
  });
  expect((await ask('search_tools', { max_price: 10, free_plan: true, page: 1 })).tools).toMatchObject([
    { name: 'Ink' },
  ]);
});

test('facts come with their evidence, or as unknown', async () => {
  const { ask } = await connectClient(url);
  const { tool } = await ask('get_tool', { id: quill.id });
  expect(tool.sponsored).toBe(true);
  expect(tool.facts).toMatchObject({
    starting_price: {
      value: '$20/month',
      source: 'https://quill.example/pricing',
      quote: 'Pro is $20 a month',
      confirmed_on: '2026-03-01',
    },
    gdpr: { value: true, confirmed_on: '2026-01-05', unconfirmed_since: '2026-03-01' },
    free_plan: { value: false, source: 'unknown', entered_by_editor_on: expect.any(String) },
    hipaa: 'unknown',
    open_source: 'unknown',
  });

  const differences = ['Cheaper by $15/month', 'Has a free plan', 'Open source'];
  const { alternatives } = await ask('find_alternatives', { id: quill.id });
  expect(alternatives.find(({ id }) => id === ink.id).differences).toEqual(differences);
  expect(await ask('compare_tools', { ids: [quill.id, ink.id] })).toMatchObject({
    page: `${SITE}/compare?tools=${quill.id},${ink.id}`,
    tools: [{ name: 'Quill' }, { name: 'Ink', differences_from_first: differences }],
  });
});

test('an unsafe address is withheld, and a draft is out of reach even with the secret key', async () => {
  const { secretKey } = kit.backend.keys;
  const { ask, faultOf } = await connectClient(url, 'auto', {
    apikey: secretKey,
    authorization: `Bearer ${secretKey}`,
  });
  const replies = [
    await ask('get_tool', { id: trap.id }),
    await ask('search_tools', {}),
    await ask('find_alternatives', { id: ink.id }),
    await ask('compare_tools', { ids: [ink.id, trap.id] }),
  ];
  expect(replies[0].tool).toMatchObject({ safety: 'unsafe', warning: 'Its website failed a safety check.' });
  expect(JSON.stringify(replies)).not.toMatch(/trap\.example|Secret/);
  for (const name of ['get_tool', 'find_alternatives'])
    expect(await faultOf(name, { id: draft.id })).toBe('This tool does not exist.');
  expect(await faultOf('compare_tools', { ids: [ink.id, draft.id] })).toBe(`No tool has the id ${draft.id}.`);
});

test('bad input is a tool error that names the fault', async () => {
  const { faultOf } = await connectClient(url);
  for (const [name, input, fault] of [
    ['search_tools', { platform: 'amiga' }, /platform.*"web"/],
    ['search_tools', { q: 'essays' }, /\bq\b/],
    ['search_tools', { query: 'a\0' }, /query.*not valid text/],
    ['search_tools', { query: 'a'.repeat(201) }, /query.*200/],
    ['search_tools', { tag: '\ud800' }, /tag.*not valid text/],
    ['search_tools', { page: 0 }, /page/],
    ['get_tool', { id: 2 ** 40 }, /id/],
    ['compare_tools', { ids: [ink.id] }, /at least 2/],
    ['compare_tools', { ids: [ink.id, ink.id] }, /different tools/],
  ])
    expect(await faultOf(name, input)).toMatch(fault);
});

test('it holds no stream or session, takes no batch, and lets a browser call', async () => {
  for (const method of ['GET', 'DELETE']) {
    const { status, headers } = await send(method);
    expect([status, headers.get('allow')]).toEqual([405, 'POST, OPTIONS']);
  }
  expect((await send('OPTIONS')).headers.get('access-control-allow-headers')).toContain(
    'mcp-protocol-version',
  );
  const reply = await send('POST', JSON.stringify(PING));
  expect([reply.headers.get('access-control-allow-origin'), reply.headers.get('mcp-session-id')]).toEqual([
    '*',
    null,
  ]);
  expect(await reply.json()).toEqual({ jsonrpc: '2.0', id: 1, result: {} });
  for (const [body, code] of [
    ['{', -32700],
    [JSON.stringify([PING]), -32600],
  ])
    expect(await (await send('POST', body)).json()).toMatchObject({ error: { code } });
});

test('it is limited by address and overall, and refuses if it cannot count', async () => {
  const [{ row }] = await kit.sql(
    `select to_jsonb(r)::text as row from private.rate_limits r where action = 'mcp'`,
  );
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(async () => {
    logged.mockRestore();
    await kit.sql(
      'insert into private.rate_limits select * from jsonb_populate_record(null::private.rate_limits, $1::text::jsonb)',
      [row],
    );
  });
  await kit.sql(
    `update private.rate_limits set period = '1000 days', per_address = 2, overall = 3 where action = 'mcp'`,
  );
  expect([await ping(), await ping(), await ping()]).toEqual([200, 200, 429]);
  expect([await ping('192.0.2.2'), await ping('192.0.2.3')]).toEqual([200, 429]);

  await kit.sql('delete from private.rate_hits');
  await kit.sql(`delete from private.rate_limits where action = 'mcp'`);
  expect(await ping()).toBe(500);
});
