import { afterAll, beforeAll, expect, test } from 'vitest';
import { politeVisitor } from '../../supabase/functions/_shared/server/site-reading/polite-visitor.ts';
import { page, redirect, reply, silence, startStandIns } from '../support/stand-in-network.ts';
import { paths } from '../support/stand-in-sites.ts';

let web;
beforeAll(async () => (web = await startStandIns()));
afterAll(() => web.close());

const visit = (url, ms = 20_000) =>
  politeVisitor({ network: web.network, siteUrl: 'https://atlas.test' }, Date.now() + ms)(url);

test('a site that hangs is given up at the deadline', async () => {
  web.site('slow.test', silence());
  expect(await visit('https://slow.test/', 100)).toMatchObject({ ok: false, kind: 'timeout' });
});

test("a redirect to another host of the site obeys that host's robots.txt, and still says who we are", async () => {
  web.site(
    'quill.test',
    paths({ '/': redirect('https://www.quill.test/'), '/old': redirect('https://www.quill.test/no') }),
  );
  web.site(
    'www.quill.test',
    paths({
      '/': page(),
      '/robots.txt': redirect('/rules'),
      '/rules': reply(200, 'User-agent: *\nDisallow: /no'),
    }),
  );
  expect(await visit('https://quill.test/')).toMatchObject({ ok: true, url: 'https://www.quill.test/' });
  expect(web.requests.at(-1).headers['user-agent']).toBe(
    'Mozilla/5.0 (compatible; ToolAtlas; +https://atlas.test)',
  );
  expect((await visit('https://quill.test/old')).message).toMatch(/asks us not to/);
});

test('a crawl delay is waited for', async () => {
  web.site('calm.test', paths({ '/': page(), '/robots.txt': reply(200, 'User-agent: *\nCrawl-delay: 0.2') }));
  const start = performance.now();
  expect((await visit('https://calm.test/')).status).toBe(200);
  expect(performance.now() - start).toBeGreaterThan(190);
});
