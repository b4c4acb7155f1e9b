import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { ROUTES } from '#config/paths.ts';
import { STATIC_PAGES } from '#config/static-pages.ts';
import { hostFiles } from '../../build/host-files.ts';
import { readSettings } from '../../build/settings.ts';

const { site } = readSettings({
  VITE_SUPABASE_URL: 'https://project.example',
  VITE_SUPABASE_PUBLISHABLE_KEY: 'key',
});
const files = hostFiles('<script>early()</script>', site);

test("every host gets the same headers, which allow only the build's script and backend", () => {
  const asText = JSON.parse(files['vercel.json']).headers.flatMap(({ source, headers }) => [
    source.replace('(.*)', '*'),
    ...headers.map(({ key, value }) => `  ${key}: ${value}`),
  ]);
  expect(files._headers.split('\n').filter(Boolean)).toEqual(asText);

  const hash = createHash('sha256').update('early()').digest('base64');
  expect(files._headers).toContain(`script-src 'self' 'sha256-${hash}';`);
  expect(files._headers).toContain("connect-src 'self' https://project.example;");
  expect(files._headers).toContain('/assets/*\n  Cache-Control: public, max-age=31536000, immutable\n');
});

test('a route is rewritten to the plain app exactly when the build writes no page for it', () => {
  const rules = files._redirects
    .trim()
    .split('\n')
    .map((line) => new RegExp(`^${line.split(' ')[0].replace('*', '.*')}$`));
  const routes = Object.values(ROUTES);
  const withPages = [
    ROUTES.home,
    ROUTES.category,
    ROUTES.tool,
    ROUTES.alternatives,
    ROUTES.tag,
    ROUTES.collection,
    ...Object.values(STATIC_PAGES).map(({ path }) => path),
  ];

  expect(new Set(routes.filter((route) => !rules.some((rule) => rule.test(route))))).toEqual(
    new Set(withPages),
  );
});
