import { afterAll, beforeAll, expect, test } from 'vitest';
import { DEFAULT_THEME } from '#config/theme.ts';
import { startBackend } from '../support/backend.ts';
import { ok } from '../support/clients.ts';

let api;
beforeAll(async () => void (api = await startBackend()));
afterAll(() => api.stop());

test('the theme comes with the overview and takes nothing but colours', async () => {
  const { color_scheme: _scheme, ...colors } = DEFAULT_THEME;
  expect((await ok(api.anon.rpc('get_overview'))).theme).toEqual(colors);
  for (const [name, value] of [
    ['primary_gradient', 'url(https://images.example/a.png)'],
    ['primary_gradient', `${DEFAULT_THEME.primary_gradient}, url(/a.png)`],
    ['secondary_text_color', '#ffffff; display: none'],
    ['secondary_text_color', '#ffffff\n}'],
  ]) {
    await expect(
      api.sql('update app_theme set value = $2 where name = $1', [name, value]),
    ).rejects.toMatchObject({ code: '23514' });
  }
});
