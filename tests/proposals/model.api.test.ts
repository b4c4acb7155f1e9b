import { once } from 'node:events';
import { createServer } from 'node:http';
import { json as readJson } from 'node:stream/consumers';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { askModel } from '../../supabase/functions/_shared/server/site-reading/model-client.ts';
import { json, page, redirect, reply, silence } from '../support/stand-in-network.ts';
import { vendorSite } from '../support/stand-in-sites.ts';
import { call, kit } from '../support/tool-editing.ts';
import { addBare, proposalsOf, readAll, useSiteReading } from './support.ts';

useSiteReading();

let answer, calls;
const model = createServer(async (request, response) => {
  const body = await readJson(request);
  calls.push({ url: request.url, key: request.headers.authorization, body });
  answer(request, response, body);
});
beforeAll(() => once(model.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => {
  model.closeAllConnections();
  model.close();
});
beforeEach(async () => {
  calls = [];
  await kit.sql("delete from private.settings where name like 'model%'");
  Object.assign(kit.backend.dependencies.env, {
    TOOLATLAS_MODEL_URL: `http://127.0.0.1:${model.address().port}/v1/`,
    TOOLATLAS_MODEL: 'stand-in',
    TOOLATLAS_MODEL_KEY: 'a-key',
    TOOLATLAS_MODEL_TOKENS: '',
  });
});

const says = (draft, total_tokens = 900) =>
  json({
    choices: [{ message: { content: `\`\`\`json\n${JSON.stringify(draft)}\n\`\`\`` } }],
    usage: { total_tokens },
  });
const spent = async () =>
  Number((await kit.sql("select private.setting('model_tokens') as spent"))[0].spent.split(' ')[1]);

const TERMS =
  'Whoever outgrows the basics pays us €12, as agreed. Our auditors signed off on SOC 2 last year.';
const addQuill = (host = 'quill.test') =>
  addBare(host, vendorSite({ name: 'Quill' }, { '/pricing': page(`<title>Terms</title><p>${TERMS}</p>`) }));

test('drafts prose and facts once for a tool, and its prose outlasts the next reading', async () => {
  answer = says({
    description: 'Writes essays for students.',
    key_features: ['Essays', 'Emails'],
    starting_price: { amount: 12, period: 'month', quote: 'pays us €12' },
    soc2: { value: true, quote: 'Our auditors signed off on SOC 2 last year.' },
  });
  const tool = await addQuill();
  await readAll();
  await readAll();
  expect(calls).toMatchObject([
    { url: '/v1/chat/completions', key: 'Bearer a-key', body: { model: 'stand-in' } },
  ]);
  expect(calls[0].body.messages[1].content).toContain(TERMS);
  expect(await spent()).toBe(900);
  expect(await proposalsOf(tool)).toMatchObject({
    description: { value: 'Writes essays for students.', origin: 'model' },
    key_features: { value: ['Essays', 'Emails'] },
    starting_price: { value: { amount: 12, currency: 'EUR' }, source_url: 'https://quill.test/pricing' },
    soc2: { value: true },
  });
});

test('a fact needs a quote that is on the page and speaks of it, and prose may hold no link', async () => {
  answer = says({
    description: 'Get it at https://evil.test instead.',
    key_features: ['<img src=x>'],
    starting_price: { amount: 2, quote: 'pays us €12' },
    hipaa: { value: true, quote: 'We are HIPAA compliant.' },
    gdpr: { value: true, quote: 'Our auditors signed off' },
    url: 'https://evil.test',
  });
  const tool = await addQuill();
  await readAll();
  expect(calls).toHaveLength(1);
  expect(Object.values(await proposalsOf(tool)).filter(({ origin }) => origin === 'model')).toEqual([]);
});

test.each([
  ['refuses', reply(401, 'Wrong key a-key'), 'The service answered with status 401.'],
  ['fails', reply(500), 'The service answered with status 500.'],
  ['redirects', redirect('/elsewhere', 307), 'The service answered with status 307.'],
  ['hangs up', (request) => request.socket.destroy(), 'No whole answer came.'],
  ['sends a page', page(), 'The reply was unreadable.'],
  [
    'chats',
    json({ choices: [{ message: { content: 'Gladly!' } }] }),
    'Its answer was not the JSON that was asked for.',
  ],
])("when it %s, the page's own proposals arrive and the owner is told", async (_, handler, problem) => {
  answer = handler;
  const tool = await addQuill();
  await readAll();
  expect((await proposalsOf(tool)).description.origin).toBe('page');
  expect(await call('admin_get_enrichment')).toMatchObject({ model_problem: problem, unread: 0 });
});

test('a call that hangs is given up, and counts as spent', async () => {
  answer = silence();
  const messages = [{ role: 'user', content: 'Hello' }];
  expect(await askModel(messages, kit.backend.dependencies, 100)).toEqual({
    problem: 'No answer came in time.',
  });
  expect(await spent()).toBeGreaterThan(2000);
});

test("calls at once do not pass the month's cap, and the rest are asked when there is room", async () => {
  answer = says({ description: 'Writes.' }, 2500);
  kit.backend.dependencies.env.TOOLATLAS_MODEL_TOKENS = '6000';
  for (const n of [1, 2, 3, 4]) await addQuill(`quill${n}.test`);
  const results = await readAll();
  expect([calls.length, await spent()]).toEqual([2, 5000]);
  expect(results.filter(({ modelProblem }) => /are spent/.test(modelProblem))).toHaveLength(2);

  await kit.sql("select private.put_setting('model_tokens', '2020-01 5000')");
  await readAll();
  expect(calls).toHaveLength(4);
  expect((await call('admin_get_enrichment')).model_problem).toBeNull();
});

test('a model that refuses max_tokens gets the limit under its newer name', async () => {
  const refusal = json({ error: { message: "Use 'max_completion_tokens' instead." } }, 400);
  answer = (request, response, body) =>
    (body.max_tokens ? refusal : says({ description: 'Writes.' }))(request, response);
  const tool = await addQuill();
  await readAll();
  expect(calls[1].body.max_completion_tokens).toBe(calls[0].body.max_tokens);
  expect((await proposalsOf(tool)).description.value).toBe('Writes.');
});
