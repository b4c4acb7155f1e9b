import { beforeAll, describe, expect, it } from 'vitest';
import { page, redirect, reply } from '../support/stand-in-network.ts';
import { parkedPage, productPage } from '../support/stand-in-sites.ts';
import { call, check, kinds, linkOf, tool, useLinks, web } from './links.ts';

useLinks();

const html = (status, body, headers) => reply(status, body, { 'content-type': 'text/html', ...headers });
/** Redirects the first address asked for, and serves any other. */
const sends = (from, to, status) => (request, response) =>
  (request.url === from ? redirect(to, status) : productPage())(request, response);

describe('one visit', () => {
  beforeAll(() => {
    for (const host of [
      'www.quill.test',
      'de.quill.test',
      'app.quill.test',
      'quill.de',
      'quill.io',
      'other.test',
    ])
      web.site(host, productPage());
    web.site('accounts.google.com');
    web.site('guarded.test', reply(403));
    web.site('gone.test', reply(404));
  });
  const back = 'redirect_uri=https%3A%2F%2Fquill.test%2Fcallback';

  // [what the site does, its handler, the state, what reaches the list, the listed path]
  it.each([
    ['serves its page', productPage(), 'alive'],
    ['serves a file', reply(200, 'this domain is for sale', { 'content-type': 'application/pdf' }), 'alive'],
    ['has a title that Postgres cannot hold', productPage(`\0${'x'.repeat(118)}😀`), 'alive'],
    [
      'writes about domains',
      page(`<p>Is this domain is for sale? ${'We find names. '.repeat(300)}`),
      'alive',
    ],
    ['adds www', redirect('https://www.quill.test/', 301), 'alive'],
    ['picks a language by path', sends('/app', '/en-us/app/', 308), 'alive', [], '/app'],
    ['picks a language by host', redirect('https://de.quill.test/', 301), 'alive'],
    ['picks a country', redirect('https://quill.de/', 302), 'alive'],
    ['picks a landing page', sends('/', '/home', 301), 'alive'],
    ['detours for now', redirect('https://app.quill.test/', 307), 'alive'],
    ['asks to sign in', sends('/app', '/login?next=app', 301), 'alive', [], '/app'],
    ['signs in at a service', redirect('https://accounts.google.com/o/x'), 'alive'],
    ['signs in elsewhere and comes back', redirect(`https://other.test/authorize?${back}`), 'alive'],
    ['answers 403', reply(403), 'blocking'],
    ['answers 429', reply(429), 'blocking'],
    ['answers 999', reply(999), 'blocking'],
    ['challenges with a 503', html(503, '<title>Just a moment...</title>'), 'blocking'],
    ['challenges with a 202', html(202, '', { 'x-amzn-waf-action': 'challenge' }), 'blocking'],
    ['wants cookies', redirect('/'), 'blocking'],
    ['answers 404', reply(404), 'failing'],
    ['answers 500', reply(500), 'failing'],
    ['says with a 200 that it is not found', html(200, '<title>Page not found</title>'), 'failing'],
    ['is suspended', html(200, '<h1>Account Suspended</h1>'), 'failing'],
    ["shows its server's default page", html(200, '<title>Welcome to nginx!</title>'), 'failing'],
    ['leads to a missing page', redirect('https://gone.test/', 301), 'failing'],
    ['moves within its domain', redirect('https://app.quill.test/', 301), 'moved', ['moved']],
    ['moves its page', sends('/a/tool', '/b/tool', 301), 'moved', ['moved'], '/a/tool'],
    ['moves to another domain', redirect('https://other.test/', 301), 'moved', ['takeover']],
    ['lends itself to another suffix', redirect('https://quill.io/', 302), 'moved', ['takeover']],
    ['moves to a site that blocks us', redirect('https://guarded.test/'), 'moved', ['takeover']],
    ["leads to a stranger's login", redirect('https://other.test/login'), 'moved', ['takeover']],
    [
      'moves by a meta tag',
      page('<meta http-equiv=Refresh content="0; URL=//other.test">'),
      'moved',
      ['takeover'],
    ],
    ['is for sale', parkedPage(), 'parked', ['parked']],
    ['names itself for sale', html(410, '<title>Quill.test may be for sale</title>'), 'parked', ['parked']],
    ['is a parking script', page('<script>window.location.href="/lander"</script>'), 'parked', ['parked']],
    ['leads to a domain seller', redirect('https://www.hugedomains.com/x'), 'parked', ['parked']],
  ])('to a site that %s', async (_, handler, state, listed = [], path = '/') => {
    const result = await check(await tool('quill.test', handler, path));
    expect(result).toMatchObject({ state, takeover: listed.includes('takeover') });
    expect((await kinds()).filter((kind) => kind !== 'unsafe')).toEqual(listed);
  });

  it('that times out is not dead, and one that we cannot judge is not even failing', async () => {
    const quill = await tool('quill.test');
    web.fail('quill.test', 'UNABLE_TO_VERIFY_LEAF_SIGNATURE');
    expect((await check(quill)).state).toBe('unknown');
    expect(await linkOf(quill)).toBeNull();
    expect(await call({})).toEqual([]);

    web.fail('quill.test', 'ETIMEDOUT');
    expect((await check(quill)).state).toBe('failing');
    expect(await kinds()).toEqual([]);
  });
});
