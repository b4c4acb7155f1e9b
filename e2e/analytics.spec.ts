import { adminPanel, openAdmin } from './support/admin.ts';
import { once } from './support/faults.ts';
import { expect, test } from './support/fixtures.ts';
import { routeApi } from './support/intercept.ts';
import { button, cards, searchBox } from './support/locators.ts';

test.describe('from Norway', () => {
  test.use({ timezoneId: 'Europe/Oslo' });

  test('a visit beats while on screen and in use, and shows in the footer and the analytics', async ({
    page,
    site,
  }) => {
    // Counted in the page, where a call is made before the step that causes it returns.
    await page.addInitScript(() => {
      const send = fetch;
      window.beats = 0;
      window.fetch = (url, init) => {
        if (/record-visit/.test(url)) window.beats++;
        return send(url, init);
      };
    });
    const beats = () => page.evaluate('beats');
    const setHidden = (hidden) =>
      page.evaluate(`Object.defineProperty(document, 'hidden', { value: ${hidden}, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'))`);

    await page.clock.install();
    await Promise.all([page.waitForResponse('**/record-visit'), page.goto('/about')]);
    await setHidden(true);
    const before = await beats();
    await page.clock.fastForward(30_000);
    expect(await beats()).toBe(before);
    await setHidden(false);
    expect(await beats()).toBe(before + 1);

    // Left alone, it beats at 30, 60 and 90 s. Movement wakes it once, not once for each event.
    for (let beat = 0; beat < 6; beat++) await page.clock.fastForward(30_000);
    expect(await beats()).toBe(before + 4);
    await page.mouse.move(200, 200, { steps: 3 });
    await expect.poll(beats).toBe(before + 5);
    await page.clock.fastForward(30_000);
    expect(await beats()).toBe(before + 6);

    await page.reload();
    const footer = page.getByRole('contentinfo');
    await expect(footer.getByRole('list', { name: 'Top Visitor Countries' })).toHaveText('Norway 1');
    await footer.getByRole('link', { name: 'Best Coding AI' }).click();
    await expect(searchBox(page)).toHaveValue('Coding');
    await expect(cards(page).first()).toBeVisible();
    await expect(footer).toBeHidden();
    await page.getByRole('link', { name: 'Privacy', exact: true }).click();
    await expect(footer).toContainText('1 footer link click in');

    await routeApi(
      page,
      /admin_analytics$/,
      once((route) => route.fulfill({ status: 400, json: {} })),
    );
    await openAdmin(page, site, 'analytics');
    await expect(adminPanel(page)).toContainText('An error occurred while fetching analytics data.');
    await button(page, 'Retry Connection').click();
    await expect(page.getByRole('group', { name: 'Top Countries' })).toContainText('Norway 1');
    const chart = page.getByRole('slider', { name: 'Visits per day' });
    await chart.press('Home');
    await expect(chart).toHaveAttribute('aria-valuetext', /^\w+ \d+: 0$/);
    expect(await beats()).toBe(0);
  });
});
