import { expect, test } from 'vitest';
import { parseView } from '#entities/directory/view.ts';
import { addressOf, viewFromAddress } from '#features/directory/view-address.ts';

const CATEGORIES = [{ id: 7, name: 'Voice & Music', slug: 'voice-music' }];

function open(address) {
  const { pathname, searchParams } = new URL(address, 'https://site.example');
  const [, kind, slug = ''] = pathname.split('/');
  return viewFromAddress(
    { ...Object.fromEntries(searchParams), ...(slug && { [kind]: decodeURIComponent(slug) }) },
    CATEGORIES,
  );
}

test.each([
  [{}, '/'],
  [{ page: 2, sort: 'newest' }, '/?sort=newest&page=2'],
  [
    { categoryId: 7, filters: { free_plan: true, tag: 'a b' } },
    '/category/voice-music?tag=a+b&free_plan=true',
  ],
  [{ filters: { tag: 'c#/.net' } }, '/tag/c%23%2F.net'],
  [
    { search: 'c++ & go', ignored: ['free', 'like'], isExact: true },
    '/search?q=c%2B%2B+%26+go&ignore=free%2Clike&exact=true',
  ],
  [{ filters: { trains_on_data: 'false' }, withUnknown: true }, '/?trains_on_data=false&unknown=true'],
  [{ myTools: true }, '/?list=my-tools'],
])('%j is at %s, and back', (given, address) => {
  const view = parseView(given);
  expect(addressOf(view, CATEGORIES)).toBe(address);
  expect(open(address)).toEqual({ ...view, showsFilters: expect.any(Boolean) });
});

test('what makes no sense in an address is dropped', () => {
  expect(open('/search?q=+&page=-1&sort=x&platform=amiga&period=x&categoryId=7')).toEqual(parseView({}));
});
