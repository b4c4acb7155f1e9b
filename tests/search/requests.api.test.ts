import { afterAll, beforeAll, expect, test } from 'vitest';
import { startBackend } from '../support/backend.ts';
import { ok } from '../support/clients.ts';

let site;
const monthly = (starting_price) => ({ starting_price, price_currency: 'USD', price_period: 'month' });
const kite = (name, facts) => ({ name, description: 'Designs kites', ...facts });

beforeAll(async () => {
  site = await startBackend();
  await site.addTools([
    kite('Albatross.ai', { pricing_model: 'paid', platforms: ['web'], ...monthly(80) }),
    kite('Buzzard', { pricing_model: 'freemium', platforms: ['ios'], compliance: ['soc2'], ...monthly(12) }),
    kite('Condor', { views: 9 }),
    kite('Dove', { pricing_model: 'free', open_source: true, compliance: ['gdpr'] }),
    kite('Zeppelin', { pricing_model: 'free', is_draft: true }),
    { name: 'Sketcher', description: 'Designs chairs', views: 99 },
    { name: 'Free Bird', description: 'Royalty free birdsong', pricing_model: 'paid' },
    { name: 'Pointer', description: 'Lints C++ for leaks' },
    { name: 'Hasher', description: 'Lints C# on .NET' },
    { name: 'Brush', description: '智能写作助手，支持AI图像生成' },
    {
      name: 'Acme Pixmo',
      url: 'https://acme.example/pixmo',
      pricing_model: 'paid',
      description: 'Retouches',
    },
    { name: 'Acme SEO', url: 'https://acmeseo.example/', pricing_model: 'paid', tags: ['seo'] },
    ...['One', 'Two', 'Three'].map((name) => ({ name, description: 'SEO with a Pixmo plug-in' })),
    { name: 'HIPAA Helper' },
    { name: 'Till', description: 'Prices e-commerce stock' },
  ]);
});
afterAll(() => site.stop());

const list = (p_search, args = {}) => ok(site.anon.rpc('list_tools', { p_search, ...args }));
const names = async (...request) => (await list(...request)).tools.map(({ name }) => name);
const marks = ({ tools }) => tools.map(({ name, unknown = [] }) => [name, ...unknown].join(' ? '));

test.each([
  ['kites for iPhone with an API', ['Has an API', 'iOS']],
  ['open-source kites, SOC 2 certified', ['Open source', 'SOC 2']],
  ['kites under €120 a year', ['Up to €120 a year']],
  ["kites that doesn't train on my data", ['Does not train on your data']],
  ['instead of Albatross', ['Alternative to Albatross.ai']],
  ['kites under 5 minutes', []],
  ['royalty free birdsong', []],
  ['Free Bird', []],
  ["I'd like Condor", []],
  ['not open source kites', ['Not open source']],
  ["kites, needn't be open source", []],
  ["kites that aren't free", []],
  ['kites without an API', []],
  ['kites not for Mac', []],
  ['free text to speech', ['Has a free plan']],
  ['kites in my free time', []],
  ['build an Android app', []],
  ['kites under $5 per week', ['Up to $5 a week']],
  ['2 kites under $1,000 a year', ['Up to $1,000 a year']],
  ['kites, $10 or less', ['Up to $10 a month']],
  ['kites for 1 month', []],
  ['cheaper than Albatross', ['Alternative to Albatross.ai']],
  ['free Albatross', ['Alternative to Albatross.ai', 'Has a free plan']],
  ['open source version of Condor', ['Alternative to Condor', 'Open source']],
  ['Dove-like sketcher', ['Alternative to Dove']],
  ['free Buzzard', ['Has a free plan']],
  ['Albatross clone', ['Alternative to Albatross.ai']],
  ['replace bird in a photo', []],
  ['api documentation', []],
  ['like Zeppelin', []],
  ['kites not Albatross', ['Alternative to Albatross.ai']],
  ["free kites that isn't Condor", ['Alternative to Condor', 'Has a free plan']],
  ['kites except Dove', ['Alternative to Dove']],
  ['kites not chairs', []],
  ['kites, not HIPAA', []],
  ['not open source, like Condor', ['Alternative to Condor', 'Not open source']],
  ['free Pixmo', ['Alternative to Acme Pixmo', 'Has a free plan']],
  ['free SEO', ['Has a free plan']],
])('"%s" is read as %j', async (text, labels) => {
  expect((await list(text)).understood.map(({ label }) => label)).toEqual(labels);
});

test('unknown facts follow the confirmed ones, and a tool known not to fit is left out', async () => {
  const free = await list('free kites');
  expect(marks(free)).toEqual(['Dove', 'Buzzard', 'Condor ? Has a free plan']);
  expect(free.tools.map(({ why }) => why).slice(1)).toEqual([
    'Matches: kites · Has a free plan',
    'Matches: kites',
  ]);
  expect(marks(await list('kites under $11'))).toEqual(['Dove', 'Condor ? Up to $11 a month']);
  expect(await names('kites under $12')).toEqual(['Dove', 'Buzzard', 'Condor']);
  expect(marks(await list('gdpr kites'))).toEqual([
    'Dove',
    'Condor ? GDPR',
    'Buzzard ? GDPR',
    'Albatross.ai ? GDPR',
  ]);
  expect((await names('open source'))[0]).toBe('Dove');
  expect((await list('free alternative to Albatross')).tools[0].why).toBe(
    'Similar to Albatross.ai · Has a free plan',
  );
});

test('the words of a waived fact are not searched for, and compared tools lead in their order', async () => {
  expect(await list("kites, doesn't have to be free")).toEqual(await list('kites'));
  expect((await names('compare Sketcher and Free Bird')).slice(0, 2)).toEqual(['Sketcher', 'Free Bird']);
  expect(await names('Dove vs. Zeppelin')).toEqual(['Dove']);
});

test('a tool that is ruled out is not in the list', async () => {
  expect((await names('kites but not Condor')).slice(0, 3).toSorted()).toEqual([
    'Albatross.ai',
    'Buzzard',
    'Dove',
  ]);
  expect(await names('kites but not Condor')).not.toContain('Condor');
});

test('a removed reading is not applied, and its words do not empty the list', async () => {
  expect(await list('free kites', { p_ignore: ['free'] })).toMatchObject({ total: 4, understood: [] });
  expect(await names('free alternative to Albatross', { p_ignore: ['like', 'free'] })).toEqual([
    'Albatross.ai',
  ]);
  expect((await site.anon.rpc('list_tools', { p_ignore: Array(31).fill('a') })).error.code).toBe('PT422');
});

test.each([null, 'kites'])(
  'a filter holds back unknown tools until asked, in the search %j',
  async (text) => {
    const strict = await list(text, { p_max_price: 20 });
    expect(strict).toMatchObject({ total: 2, unknown_count: text ? 1 : 13 });
    const loose = await list(text, { p_max_price: 20, p_with_unknown: true });
    expect(loose.total).toBe(strict.total + strict.unknown_count);
    expect(marks(loose).slice(0, 3)).toEqual([...marks(strict), 'Condor ? Up to 20 a month']);
    expect(loose.tools).toHaveLength(loose.total);
  },
);

test.each([
  {},
  { p_search: 'free kites' },
  { p_free_plan: true },
  { p_platform: 'ios', p_with_unknown: true },
])('each count is the total that choosing it gives, with %j', async (args) => {
  const counts = await ok(site.anon.rpc('count_filters', args));
  for (const filter of ['pricing_model', 'free_plan', 'platform', 'max_price']) {
    for (const [option, count] of Object.entries(counts[filter])) {
      const value = filter === 'free_plan' ? option === 'true' : option;
      const { total } = await list(null, { ...args, [`p_${filter}`]: value });
      expect(count, `${filter} ${option}`).toBe(total);
    }
  }
  expect(counts.pricing_model.freemium).toBeGreaterThan(0);
});

test('partial matches follow and say so, and do not lead another sort', async () => {
  await site.addTool({
    name: 'Eagle',
    description: 'Sells kites and kite string',
    tags: ['kites'],
    views: 500,
  });
  const { tools } = await list('design kites');
  expect(tools[4]).toMatchObject({ name: 'Eagle', why: 'Matches 1 of 2 words: kites' });
  expect((await names('design kites', { p_sort: 'most_visited' }))[0]).toBe('Condor');
});

test.each([
  ['c++ linting', 'Pointer'],
  ['lint c#', 'Hasher'],
  ['.net lint', 'Hasher'],
  ['AI写作', 'Brush'],
  ['图像写作工具', 'Brush'],
  ['ecommerce', 'Till'],
  ['"stock prices"?! 🙂', 'Till'],
])('"%s" finds %s', async (text, name) => {
  expect((await names(text))[0]).toBe(name);
});

test('no slip is corrected to a draft', async () => {
  expect(await list('zepelin')).toEqual({ total: 0, page: 1, page_count: 0, tools: [], understood: [] });
});
