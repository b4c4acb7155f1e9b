import { adminPanel, openAdmin } from './support/admin.ts';
import { expect, test } from './support/fixtures.ts';
import { button, textBox, toast } from './support/locators.ts';

test.use({ siteOptions: { seed: 'empty' } });

const [LIGHT, DARK] = ['rgb(248, 248, 249)', 'rgb(9, 10, 24)'];

test('the owner sets a theme, a visitor switches, and neither flashes', async ({ page, site }) => {
  await openAdmin(page, site, 'theme');
  await textBox(page, 'Accent').fill('red; background: url(/x)');
  await expect(button(page, 'Save Theme')).toBeDisabled();
  await textBox(page, 'Accent').fill('#1e3a8a');
  await expect(adminPanel(page)).toContainText('To stay readable, the dark theme shows the accent as #');
  await button(page, 'Light').click();
  await button(page, 'Save Theme').click();
  await expect(toast(page)).toContainText(/Theme saved(?!, but)/);

  await page.goto('/contact');
  await expect(button(page, 'Send Message')).toHaveCSS('background-color', 'rgb(30, 58, 138)');
  await button(page, 'Dark theme').click();
  await expect(page.locator('html')).toHaveCSS('background-color', DARK);

  // With the app's script held back, the page shows what the first paint does.
  await page.route('**/assets/*.js', (route) => route.abort());
  await page.goto('/', { waitUntil: 'load' });
  await expect(page.locator('html')).toHaveCSS('background-color', DARK);
  await page.evaluate(() => localStorage.removeItem('colorScheme'));
  await page.reload({ waitUntil: 'load' });
  await expect(page.locator('html')).toHaveCSS('background-color', LIGHT);
  await expect(page.getByText('right', { exact: true })).toHaveCSS('color', 'rgb(30, 58, 138)');
  await page.unrouteAll();

  await page.goto('/admin?tab=theme');
  await button(page, 'Reset to Defaults').click();
  await button(page, 'Save Theme').click();
  await expect(toast(page)).toContainText('Theme saved');
  expect(await site.sql(`select value from app_theme where name = 'secondary_text_color'`)).toEqual([
    { value: '#a78bfa' },
  ]);
  expect(await site.sql('select * from site_settings')).toEqual([]);
});
