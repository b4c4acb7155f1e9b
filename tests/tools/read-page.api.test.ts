import { describe, expect, it } from 'vitest';
import { page, redirect, reply } from '../support/stand-in-network.ts';
import { post, refusal, useToolEditing, web } from '../support/tool-editing.ts';

useToolEditing();

describe('reading a page', () => {
  const read = (url) => post('fetch-metadata', { url });

  it('follows redirects and takes the name, the description and the largest usable icon', async () => {
    web.site('moved.test', redirect('https://inkwell.test/en/'));
    web.site(
      'inkwell.test',
      page(`<title>Write better, faster | InkWell</title><meta name=Description content=" Drafts &amp;\n edits. ">
        <link rel=icon href=/small.ico><link rel=apple-touch-icon href=touch.png>
        <link rel=icon sizes=512x512 href="javascript:alert(1)"><link rel=icon sizes=512x512 href="https://printer.local/a.png">`),
    );
    expect((await read('moved.test')).body).toEqual({
      name: 'InkWell',
      description: 'Drafts & edits.',
      logo: 'https://inkwell.test/en/touch.png',
    });
  });

  it('reads an old encoding, shortens what is too long and invents nothing', async () => {
    const html = `<meta charset=windows-1252><title>Café - Home</title><meta property=og:description content="${'x'.repeat(600)}">`;
    web.site('old.test', page(Buffer.from(html, 'latin1')));
    expect((await read('old.test')).body).toEqual({
      name: 'Café',
      description: `${'x'.repeat(499)}…`,
      logo: '',
    });
    web.site('bare.test', page('<body><svg><title>Menu</title></svg>'));
    expect((await read('bare.test')).body).toEqual({ name: '', description: '', logo: '' });
  });

  it('says so when the page is an error, a file or on a private address', async () => {
    web.site('robots.test', reply(403, '<title>Forbidden</title>'));
    web.site('check.test', reply(200, '<title>Just a moment...</title>', { 'content-type': 'text/html' }));
    web.site('file.test', reply(200, '%PDF', { 'content-type': 'application/pdf' }));
    web.site('inside.test');
    web.resolve('inside.test', ['127.0.0.1']);
    for (const url of ['robots.test', 'check.test', 'file.test', 'inside.test']) {
      expect(refusal(await read(url))).toEqual([422, 'unreadable']);
    }
    expect(web.requests.filter(({ url }) => url.includes('inside.test'))).toEqual([]);
  });
});
