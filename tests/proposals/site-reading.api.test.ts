import { describe, expect, test } from 'vitest';
import { readDueSites } from '#data/proposals/read-due-sites.ts';
import { enrich } from '../../cli/proposals/enrich.ts';
import { ok } from '../support/clients.ts';
import { page, redirect, reply } from '../support/stand-in-network.ts';
import { addServices, SERVICE_HOSTS } from '../support/stand-in-services.ts';
import { paths, pricingPage, vendorSite } from '../support/stand-in-sites.ts';
import { call, category, codeOf, edit, kit, post, row, web } from '../support/tool-editing.ts';
import { acceptAll, addBare, proposalsOf, readAll, useSiteReading } from './support.ts';

useSiteReading();

const today = () => new Date().toISOString().slice(0, 10);
const QUILL = { name: 'Quill' };
const asked = (host) =>
  web.requests.filter(({ url }) => url.includes(host)).map(({ url }) => new URL(url).pathname);
const robots = (text) => ({ '/robots.txt': reply(200, text) });

describe('reading a site', () => {
  test('proposes what its two pages say, under our own name, and changes nothing', async () => {
    const tool = await addBare('quill.test', vendorSite(QUILL));
    expect(await readAll()).toMatchObject([{ id: tool.id, proposals: expect.any(Number) }]);
    expect(asked('quill.test')).toEqual(['/robots.txt', '/', '/pricing']);
    expect(web.requests.every(({ headers }) => headers['user-agent'].includes('ToolAtlas'))).toBe(true);
    expect(await proposalsOf(tool)).toMatchObject({
      name: { value: 'Quill', replaces: null },
      description: { value: 'Quill drafts essays and emails.' },
      logo: { value: 'https://quill.test/icon.png' },
      free_plan: { value: { has: true } },
      starting_price: {
        value: { amount: 19, currency: 'USD', period: 'month' },
        source_url: 'https://quill.test/pricing',
        quote: expect.stringContaining('$19/month'),
      },
    });
    expect(await row(tool.id)).toEqual(tool);
    expect((await post('read-sites', {})).body.results).toEqual([]);
  });

  test.each([
    [
      'forbids us',
      robots('User-agent: *\nAllow: /\n\nUser-agent: toolatlas\nDisallow: /'),
      /asks us not to/,
      ['/robots.txt'],
    ],
    [
      'has a failing robots.txt',
      { '/robots.txt': reply(503) },
      /robots.txt answered with status 503/,
      ['/robots.txt'],
    ],
    [
      'redirects to a forbidden page',
      { ...robots('User-agent: *\nDisallow: /in'), '/': redirect('/in') },
      /asks us not to/,
      ['/robots.txt', '/'],
    ],
    [
      'redirects to another site',
      { '/': redirect('https://casino.test/') },
      /another site, casino.test/,
      ['/robots.txt', '/'],
    ],
    ['refuses', { '/': reply(403) }, /status 403/, ['/robots.txt', '/']],
    ['hangs up', { '/': (request) => request.socket.destroy() }, /connection failed/, ['/robots.txt', '/']],
    ['is parked', { '/': page('<h1>This domain is for sale.</h1>') }, /parked/, ['/robots.txt', '/']],
  ])('names one that %s', async (_, more, problem, requests) => {
    const tool = await addBare('quill.test', vendorSite(QUILL, more));
    await readAll();
    expect(asked('.test/')).toEqual(requests);
    expect(await proposalsOf(tool)).toEqual({});
    expect((await call('admin_list_unread_sites')).sites).toMatchObject([
      { id: tool.id, problem: expect.stringMatching(problem) },
    ]);
  });

  test('keeps what the home page said when the pricing page is forbidden', async () => {
    const tool = await addBare('quill.test', vendorSite(QUILL, robots('User-agent: *\nDisallow: /pricing')));
    expect((await readAll())[0].problem).toMatch(/^Its pricing page: /);
    expect(await proposalsOf(tool)).toHaveProperty('name');
    expect(await proposalsOf(tool)).not.toHaveProperty('starting_price');
  });

  test("takes no price from a shared host or from the maker's other products", async () => {
    const product = page(
      '<title>Quill</title><a href="/pricing">Pricing</a><p>Quill drafts essays and emails for whole teams.</p>',
    );
    const site = paths({ '/ada/quill': product, '/pricing': pricingPage(4) });
    const tools = [];
    for (const host of ['github.com', 'maker.test'])
      tools.push(await addBare(host, site, { url: `https://${host}/ada/quill` }));
    await readAll();
    for (const tool of tools) expect(Object.keys(await proposalsOf(tool))).not.toContain('starting_price');
    expect(asked('https://')).not.toContain('/pricing');
  });

  test('does not visit an unsafe tool', async () => {
    await addBare('quill.test', vendorSite(QUILL), { safety_verdict: 'unsafe', safety_score: 0 });
    expect((await readAll())[0].problem).toMatch(/unsafe/);
    expect(asked('quill.test')).toEqual([]);
  });

  test('has one request at a time under way to a site, over calls at once', async () => {
    let [open, most] = [0, 0];
    web.site('big.test', (request, response) => {
      most = Math.max(most, ++open);
      setTimeout(() => (open--, page()(request, response)), 10);
    });
    await kit.addTools([1, 2, 3, 4].map((n) => ({ url: `https://big.test/tool-${n}` })));
    const readBatch = async (limit) => (await post('read-sites', { limit })).body;
    expect(await readDueSites({ readBatch, onBatch() {} })).toMatchObject({ done: 4 });
    expect(most).toBe(1);
  });

  test('does not keep other sites waiting behind a crowded host', async () => {
    await kit.addTools(Array.from({ length: 250 }, (_, n) => ({ url: `https://big.test/tool-${n}` })));
    await kit.addTool({ url: 'https://small.test/' });
    const taken = await ok(kit.service.rpc('take_due_sites', { p_limit: 5 }));
    expect(taken.map(({ url }) => url)).toEqual(['https://big.test/tool-0', 'https://small.test/']);
  });

  test('blames no site, and keeps its place, when this server has no network', async () => {
    await addBare('silent.test');
    web.fail(SERVICE_HOSTS.directory, 'ENETUNREACH');
    const { body } = await post('read-sites', {});
    addServices(web);
    expect(body.code).toBe('no_network');
    expect(await call('admin_get_enrichment')).toMatchObject({ waiting: 1, unread: 0 });
  });

  test('is a job, and a command that names what it could not read', async ({ onTestFinished }) => {
    await addBare('quill.test', vendorSite(QUILL));
    kit.backend.dependencies.env.TOOLATLAS_OFFLINE = '0';
    expect((await post('run-jobs', { job: 'sites' })).body.runs).toEqual([{ name: 'sites', done: 1 }]);

    await addBare('gone.test', undefined, { name: 'Gone\u001b[2J' });
    const [lines, log] = [[], console.log];
    console.log = (line) => lines.push(line);
    onTestFinished(() => (console.log = log));
    await enrich({ rpc: call, invoke: async (name, body) => (await post(name, body)).body }, { all: true });
    expect(lines).toEqual([
      'Gone\\u001b[2J (https://gone.test/): The name has no address.',
      'Visited 2 sites: 1 with proposals, 1 not read in full.',
      'Review them in the admin area, at /admin?tab=proposals.',
    ]);
  });
});

describe('a proposal', () => {
  test('never replaces what the owner wrote, before or after it was made', async () => {
    const own = { name: 'Mine', description: 'My words.', starting_price: 5, price_currency: 'USD' };
    const tool = await addBare('quill.test', vendorSite(QUILL), own);
    await readAll();
    const { logo, ...rest } = await proposalsOf(tool);
    expect(rest).not.toHaveProperty('name');
    expect(rest).not.toHaveProperty('description');
    expect(rest.starting_price.replaces).toMatchObject({ amount: 5 });

    await edit(tool.id, { logo: 'https://quill.test/mine.png' });
    expect(await call('admin_accept_proposals', { p_ids: [logo.id] })).toEqual([]);
    await acceptAll();
    expect(await row(tool.id)).toMatchObject({
      ...own,
      logo: 'https://quill.test/mine.png',
      free_plan: true,
    });
  });

  test('can be accepted twice, and undone, except where the tool was edited since', async () => {
    const tool = await addBare('quill.test', vendorSite(QUILL));
    await readAll();
    const p_ids = await acceptAll();
    expect(await call('admin_accept_proposals', { p_ids })).toEqual(p_ids);
    expect((await row(tool.id)).fact_checks.starting_price).toEqual({ confirmed_on: today() });

    await edit(tool.id, { description: 'My words.' });
    expect(await call('admin_reopen_proposals', { p_ids })).toHaveLength(p_ids.length - 1);
    const { name, description, starting_price, free_plan, sources, fact_checks } = await row(tool.id);
    expect([name, description, starting_price, free_plan, sources, fact_checks]).toEqual([
      'quill.test',
      'My words.',
      null,
      null,
      {},
      {},
    ]);
  });

  test('that was skipped returns only with another value, and a stale one cannot be accepted', async () => {
    const tool = await addBare('quill.test', vendorSite(QUILL));
    await readAll();
    await call('admin_skip_proposals', { p_ids: [(await proposalsOf(tool)).starting_price.id] });
    await readAll();
    const { name, starting_price } = await proposalsOf(tool);
    expect(starting_price).toBeUndefined();

    web.site('quill.test', vendorSite({ name: 'Quillo', price: 25 }));
    await readAll();
    expect((await proposalsOf(tool)).starting_price.value.amount).toBe(25);
    expect(await call('admin_accept_proposals', { p_ids: [name.id] })).toEqual([]);
  });

  test("can be edited, and another amount is then the editor's word", async () => {
    const tool = await addBare('quill.test', vendorSite(QUILL));
    await readAll();
    const { name, logo, starting_price } = await proposalsOf(tool);
    const accept = ({ id }, value) => ['admin_accept_proposals', { p_ids: [id], p_edit: { value } }];
    for (const [proposal, value] of [
      [name, ' '],
      [name, { a: 1 }],
      [logo, 'javascript:1'],
      [starting_price, { amount: -1, currency: 'USD' }],
      [starting_price, {}],
    ]) {
      expect(await codeOf(...accept(proposal, value)), JSON.stringify(value)).toBe('PT422');
    }
    await call(...accept(name, '42'));
    await call(...accept(starting_price, { amount: 15, currency: 'USD', period: 'month' }));
    expect(await row(tool.id)).toMatchObject({
      name: '42',
      starting_price: 15,
      sources: { starting_price: { url: 'https://quill.test/pricing', quote: '' } },
      fact_checks: { starting_price: { entered_on: today() } },
    });
  });

  test('suggests the category of similar tools', async () => {
    const video = await kit.addCategory('Video');
    await kit.addTools([
      { description: 'Drafts essays and blog posts.', category_id: category.id },
      { description: 'Cuts clips and adds subtitles.', category_id: video.id },
    ]);
    const tool = await addBare('quill.test', vendorSite(QUILL));
    await readAll();
    expect((await proposalsOf(tool)).category.value[0]).toEqual({ id: category.id, name: 'Writing' });
    await acceptAll();
    expect((await call('admin_get_enrichment')).ready_ids).toEqual([tool.id]);
  });
});

describe('a fact', () => {
  const LONG_AGO = { confirmed_on: '2026-01-01' };
  async function confirmedTool() {
    const tool = await addBare('quill.test', vendorSite(QUILL), {
      is_draft: false,
      category_id: category.id,
    });
    await readAll();
    await acceptAll();
    await kit.sql(
      `update tools set fact_checks = fact_checks || jsonb_build_object('starting_price', '${JSON.stringify(LONG_AGO)}'::jsonb) where true`,
    );
    return tool;
  }
  const shown = ({ id }) => ok(kit.anon.rpc('get_tool', { p_tool_id: id }));

  test('gets a new date while its quote is there, which is no edit', async () => {
    const tool = await confirmedTool();
    const before = await row(tool.id);
    await readAll();
    expect(await shown(tool)).toMatchObject({ fact_checks: { starting_price: { confirmed_on: today() } } });
    expect((await row(tool.id)).updated_at).toBe(before.updated_at);
    expect(await proposalsOf(tool)).toEqual({});
  });

  test.each([
    ['is down', { '/': reply(500) }],
    ['refuses its pricing page', { '/pricing': reply(403) }],
    ['asks for a human', { '/pricing': page('<title>Just a moment...</title>') }],
    ['draws its prices by script', { '/pricing': page('<title>Pricing</title><div id="root"></div>') }],
  ])('is left alone when the site %s', async (_, more) => {
    const tool = await confirmedTool();
    web.site('quill.test', vendorSite({ ...QUILL, price: 29 }, more));
    expect((await readAll())[0].problem).toBeTruthy();
    expect((await shown(tool)).fact_checks.starting_price).toEqual(LONG_AGO);
    expect((await call('admin_list_attention')).items).toEqual([]);
  });

  test('whose quote has gone is unconfirmed, needs attention, and then joins the history', async () => {
    const tool = await confirmedTool();
    web.site('quill.test', vendorSite({ ...QUILL, price: 199 }));
    await readAll();
    expect(await shown(tool)).toMatchObject({
      price: null,
      starting_price: 19,
      fact_checks: { starting_price: { ...LONG_AGO, lost_on: today() } },
    });
    const [{ kind, facts }] = (await call('admin_list_attention')).items;
    expect([kind, facts]).toMatchObject([
      'unconfirmed',
      [{ value: { amount: 19 }, proposal: { value: { amount: 199 } } }],
    ]);
    expect(await call('admin_find_proposal_ids')).toEqual([]);

    await call('admin_accept_proposals', { p_ids: [facts[0].proposal.id] });
    expect(await shown(tool)).toMatchObject({
      price: { amount: 199 },
      price_changes: [{ from: { amount: 19 }, to: { amount: 199 } }],
    });
    expect((await call('admin_list_attention')).items).toEqual([]);
  });

  test('is confirmed again when its quote returns', async () => {
    const tool = await confirmedTool();
    for (const price of [29, 19]) {
      web.site('quill.test', vendorSite({ ...QUILL, price }));
      await readAll();
    }
    expect((await shown(tool)).fact_checks.starting_price).toEqual({ confirmed_on: today() });
    expect(await proposalsOf(tool)).toEqual({});
  });
});

test('a draft with no suggestion has a row to be filed from, and then speaks for its like', async () => {
  const brewer = (name) => vendorSite({ name, description: 'Brews kombucha at home, by the litre.' });
  const [first, second] = [
    await addBare('scoby.test', brewer('Scoby')),
    await addBare('fizz.test', brewer('Fizz')),
  ];
  await readAll();
  const publish = () => call('admin_publish_tools', { p_ids: [first.id], p_if_described: true });
  expect(await publish()).toEqual([]);
  await acceptAll();
  const { category: unfiled } = await proposalsOf(first);
  expect(unfiled.value).toEqual([]);
  expect((await call('admin_list_proposals')).counts).toEqual({
    category: { all: 2, changes: 0, blanks: 0, suggestions: 0 },
  });

  const file = (value) => call('admin_accept_proposals', { p_ids: [unfiled.id], p_edit: { value } });
  expect([await file(category.id), await file(category.id)]).toEqual([[unfiled.id], [unfiled.id]]);
  expect(await file((await kit.addCategory('In another tab')).id)).toEqual([]);
  expect(await call('admin_propose_categories')).toMatchObject({ seen: 1, proposed: 1 });
  expect((await proposalsOf(second)).category.value).toMatchObject([{ id: category.id }]);
  expect(await publish()).toEqual([first.id]);
});
