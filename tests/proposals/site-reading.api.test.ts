import { describe, expect, test } from 'vitest';
import { readDueSites } from '#data/proposals/read-due-sites.ts';
import { enrich } from '../../cli/proposals/enrich.ts';
import { ok } from '../support/clients.ts';
import { page, redirect, reply } from '../support/stand-in-network.ts';
import { addServices, SERVICE_HOSTS } from '../support/stand-in-services.ts';
import { paths, pricingPage, vendorSite } from '../support/stand-in-sites.ts';
import { call, kit, post, row, web } from '../support/tool-editing.ts';
import { addBare, proposalsOf, readAll, useSiteReading } from './support.ts';

useSiteReading();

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
