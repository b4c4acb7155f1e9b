import { expect, test } from 'vitest';
import { withSiteConfig } from '../../build/html.ts';
import { readSettings } from '../../build/settings.ts';

const url = 'https://project.example';
const legacyKey = (role) => `e30.${Buffer.from(JSON.stringify({ role })).toString('base64url')}.x`;

test.each([
  [{ VITE_SUPABASE_URL: url }, 'VITE_SUPABASE_PUBLISHABLE_KEY is not set'],
  [{ VITE_SUPABASE_PUBLISHABLE_KEY: 'k' }, 'VITE_SUPABASE_URL is not set'],
  [{ VITE_SUPABASE_URL: 'project.example', VITE_SUPABASE_PUBLISHABLE_KEY: 'k' }, 'must be an address'],
  [{ VITE_SUPABASE_URL: url, VITE_SUPABASE_PUBLISHABLE_KEY: 'sb_secret_x' }, 'holds a secret key'],
  [{ VITE_SUPABASE_URL: url, VITE_SUPABASE_ANON_KEY: legacyKey('service_role') }, 'holds a secret key'],
  [{ TOOLATLAS_SOCIAL_URL: 'javascript:alert(1)' }, 'must be an address'],
  [{ TOOLATLAS_SMTP_HOST: 'smtp.example', TOOLATLAS_SMTP_USER: 'me' }, 'TOOLATLAS_SMTP_FROM: Please'],
  [{ PORT: '70000' }, 'PORT must be a number'],
])('%j is refused', (env, message) => {
  expect(() => readSettings(env)).toThrow(message);
});

test('a project is used when both of its settings are given', () => {
  const key = legacyKey('anon');
  expect(readSettings({ VITE_SUPABASE_URL: `${url}/`, VITE_SUPABASE_ANON_KEY: key })).toMatchObject({
    isHosted: true,
    site: { supabaseUrl: url, publishableKey: key },
  });
  expect(readSettings({}).isHosted).toBe(false);
});

test('offline mode turns the logo service off', () => {
  expect(readSettings({}).site.logoTemplate).toContain('{host}');
  expect(readSettings({ TOOLATLAS_OFFLINE: '1' }).site.logoTemplate).toBe('');
});

test("the site's name stays text in the page", () => {
  const { site } = readSettings({ TOOLATLAS_SITE_NAME: '"><script>$&' });
  const html = withSiteConfig('<meta name="toolatlas-config" content="{}" /><title>x</title>', site);
  expect(html).not.toContain('<script>');
  expect(html).toContain('<title>&quot;&gt;&lt;script&gt;$&amp;</title>');
});
