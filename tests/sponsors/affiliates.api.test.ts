import { beforeEach, expect, it } from 'vitest';
import { connectClient } from '../mcp/client.ts';
import { ok } from '../support/clients.ts';
import { codedError, redirect } from '../support/stand-in-network.ts';
import { productPage } from '../support/stand-in-sites.ts';
import { admin, check, kit, known, network, tool, useLinks, web } from '../upkeep/links.ts';

const AFFILIATE = 'https://partners.test/go?ref=atlas&utm_source=atlas';

let quill;
useLinks();
beforeEach(async () => {
  quill = await tool('quill.test');
  web.site('partners.test', productPage());
  await check(quill);
});

async function save(url = AFFILIATE) {
  const body = { toolId: quill.id, url };
  const { data, error, response } = await admin.functions.invoke('save-affiliate', { body });
  return error ? (await response.json()).code : data;
}
const list = async (args?) => (await ok(kit.anon.rpc('list_tools', args))).tools;
const inUse = async () => (await list())[0].affiliate_url;
async function weekPasses() {
  await kit.sql("update affiliate_links set due_at = now(), checked_at = checked_at - interval '8 days'");
  await ok(admin.functions.invoke('run-jobs', { body: { job: 'links' } }));
}
const cutNetwork = () => Object.assign(network, { resolver: () => Promise.reject(codedError('EAI_AGAIN')) });

it('stands beside the real address with its parameters, and reaches no search, match or assistant', async () => {
  const [before] = await list();
  expect(await save()).toEqual({ verdict: 'verified', inUse: true });
  expect(await list()).toEqual([{ ...before, affiliate_url: AFFILIATE }]);
  expect(await ok(kit.anon.rpc('get_tool', { p_tool_id: quill.id }))).toMatchObject({
    url: quill.url,
    affiliate_url: AFFILIATE,
  });
  expect(await list({ p_search: 'partners' })).toEqual([]);
  expect(await ok(kit.anon.rpc('find_listed_tool', { p_url: AFFILIATE }))).toBeNull();

  const { ask } = await connectClient(`${kit.url}/functions/v1/mcp`);
  const answer = JSON.stringify(await ask('get_tool', { id: quill.id }));
  expect([answer.includes(quill.url), answer.includes('partners.test')]).toEqual([true, false]);
});

it('is refused when unsafe, and the one before it stays', async () => {
  await save();
  for (const url of ['http://partners.test/', 'https://bit.ly/a', 'javascript:alert(1)', ''])
    expect(await save(url)).toBe('unsafe_url');
  expect(await inUse()).toBe(AFFILIATE);
});

it('may lead through an affiliate network, and is judged by where it ends', async () => {
  const viaNetwork = 'https://openai.pxf.io/c/1?redirect=home';
  web.site('openai.pxf.io', redirect('https://www.ojrq.net/p/'));
  web.site('www.ojrq.net', productPage());
  expect(await save(viaNetwork)).toEqual({ verdict: 'unchecked', inUse: false });
  expect((await ok(admin.rpc('admin_list_affiliate_links'))).links).toMatchObject([
    { reason: 'The affiliate network did not say where it leads.' },
  ]);

  web.site('www.ojrq.net', redirect('https://quill.test/affiliate/7'));
  expect(await save(viaNetwork)).toEqual({ verdict: 'verified', inUse: true });
  web.site('www.ojrq.net', redirect('https://free-malware.test/'));
  await weekPasses();
  expect(await inUse()).toBeUndefined();
});

it('may say that it is one, and vouches for no tool’s own address', async () => {
  expect(await save('https://partners.test/?affiliate_id=7')).toMatchObject({ inUse: true });
  expect(await save('https://openai.com/redirect?affiliate=7')).toBe('unsafe_url');

  web.site('partners.test', redirect('https://quill.sjv.io/7'));
  web.site('quill.sjv.io', redirect(quill.url));
  expect(await save('https://partners.test/7')).toMatchObject({ inUse: true });
  expect(await ok(kit.service.rpc('get_cached_url_check', { p_url: 'https://partners.test/7' }))).toBeNull();
});

it('goes to the tool that stays in a merge, and back', async () => {
  await save();
  const kept = await tool('quill-pro.test');
  const holders = () => kit.sql('select tool_id from affiliate_links');
  await ok(admin.rpc('admin_merge_tools', { p_ids: [quill.id], p_into_ids: [kept.id] }));
  expect(await holders()).toEqual([{ tool_id: kept.id }]);
  await ok(admin.rpc('admin_restore_tools', { p_ids: [quill.id] }));
  expect(await holders()).toEqual([{ tool_id: quill.id }]);
});

it('is not used while unchecked, however safe the real address is', async () => {
  cutNetwork();
  expect(await save()).toEqual({ verdict: 'unchecked', inUse: false });
  expect(await list()).toMatchObject([{ safety: { verdict: 'verified' } }]);
  expect(await inUse()).toBeUndefined();
  Object.assign(network, web.network);
  await weekPasses();
  expect(await inUse()).toBe(AFFILIATE);

  await kit.sql("update affiliate_links set url = 'https://other.test/'");
  expect(await inUse()).toBeUndefined();
});

it('is dropped when a later check fails, and a check that cannot run lifts no warning', async () => {
  await save();
  known.urlhaus.add(AFFILIATE);
  await weekPasses();
  cutNetwork();
  await weekPasses();
  expect(await inUse()).toBeUndefined();
  expect((await ok(admin.rpc('admin_list_affiliate_links'))).links).toMatchObject([
    { verdict: 'unsafe', in_use: false, is_tool_verified: true },
  ]);
});

it('lapses after two weeks with no check', async () => {
  await save();
  cutNetwork();
  await weekPasses();
  expect(await inUse()).toBe(AFFILIATE);
  await weekPasses();
  expect(await inUse()).toBeUndefined();
});
