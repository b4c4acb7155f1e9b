import { expectAccessible } from './support/accessibility.ts';
import { adminPanel, openAdmin, shortenFileScan } from './support/admin.ts';
import { servePlainApp } from './support/drawn-pages.ts';
import { breakBackend } from './support/faults.ts';
import { expect, test } from './support/fixtures.ts';
import { button, cards, dialog } from './support/locators.ts';
import { adminTabIds, expectLoaded, openTab, placeholders } from './support/screens.ts';

test.slow();

const retryButtons = (scope) => scope.getByRole('button', { name: /^(Try again|Retry Connection)$/ });

/**
 * Gives a way to run the page's clock through its time-outs and retries, until `hasGivenUp`. The clock does not jump
 * while a request that `isSound` is on its way, or that would time out too.
 */
function patience(page, isSound) {
  const underWay = new Set();
  page.on('request', (request) => isSound(request.url()) && underWay.add(request));
  page.on('requestfinished', (request) => underWay.delete(request));
  page.on('requestfailed', (request) => underWay.delete(request));

  return async function waitOut(fault, hasGivenUp) {
    async function step() {
      if (await hasGivenUp()) return true;
      if (underWay.size === 0) await page.clock.fastForward(fault === 'hanging' ? 10_000 : 1000);
      return false;
    }
    await expect.poll(step, { intervals: [50], timeout: 60_000 }).toBe(true);
  };
}

const heading = (name) => (page) => page.getByRole('heading', { name }).first();
const text = (words) => (page) => page.getByText(words).first();

/** Each kind of fault meets each kind of request: mirrored reads, other reads and functions. */
const PUBLIC_READS = [
  {
    path: '/category/translation',
    read: 'list_tools',
    fault: 'hanging',
    says: 'Could not load tools',
    shows: (page) => cards(page).first(),
  },
  {
    path: '/tool/1',
    read: 'get_tool',
    fault: 'down',
    says: 'Network connection failed. Please check',
    shows: heading('Quick Actions'),
  },
  {
    path: '/tool/2',
    read: 'list_reviews',
    fault: 500,
    says: 'The reviews could not be loaded.',
    shows: text('No written reviews yet.'),
  },
  {
    path: '/compare?tools=1,2',
    read: 'compare_tools',
    fault: 'hanging',
    says: 'Could not load the comparison',
    shows: (page) => page.getByRole('table'),
  },
  {
    path: '/shared-tools?tools=1,2',
    read: 'watch_tools',
    fault: 'down',
    says: 'Could not load this list',
    shows: text('Add 2 tools to My Tools'),
  },
  {
    path: '/advertise',
    read: 'get_advertising',
    fault: 500,
    says: 'Could not load the offers',
    shows: heading('Ask about a sponsorship'),
  },
  {
    path: '/sponsor-report#cut-short',
    read: 'get_sponsor_report',
    fault: 'down',
    says: 'Could not load the report',
    shows: heading('This link opens no report'),
  },
  {
    path: '/safety',
    read: 'get_safety_figures',
    fault: 500,
    says: 'Could not load the figuresSomething went wrong',
    shows: text('hidden ones included'),
  },
  {
    path: '/safety',
    read: 'validate-url',
    fault: 'hanging',
    says: 'Could not learn which checks are on',
    shows: text('Off in offline mode'),
  },
  {
    path: '/contact',
    read: 'issue_captcha',
    fault: 'down',
    says: 'The captcha could not be loaded.',
    shows: text('Captcha: what is'),
  },
  {
    path: '/submit-tool',
    read: 'issue_captcha',
    fault: 500,
    says: 'The captcha could not be loaded.',
    shows: text('Captcha: what is'),
  },
  {
    path: '/submission#00000000-0000-4000-8000-000000000001',
    read: 'get_submission_status',
    fault: 500,
    says: 'Could not load this page',
    shows: heading('This link does not work'),
  },
  {
    path: '/maker#00000000-0000-4000-8000-000000000001',
    read: 'get_claim',
    fault: 'down',
    says: 'Could not load this page',
    shows: heading('This link does not work'),
  },
  {
    path: '/',
    open: 'This Month',
    read: 'get_trending',
    fault: 'down',
    says: 'Could not load trending tools',
    shows: (page) => page.getByRole('region', { name: 'Trending Now' }).getByRole('article').first(),
  },
  {
    path: '/',
    open: 'My Bookmarks 1',
    // Both fail, and there is still one message and one button.
    read: '(list|watch)_tools',
    fault: 500,
    says: 'Could not load your tools',
    shows: (page) => dialog(page).getByRole('listitem'),
  },
  {
    path: '/',
    open: 'My Tools (1)',
    read: '(list|watch)_tools',
    fault: 'down',
    says: 'Could not load tools',
    shows: (page) => cards(page).first(),
  },
];

test.describe('a failed read says so, and can be tried again', () => {
  test.beforeEach(({ page }) => page.clock.install());

  for (const { path, open, read, fault, says, shows } of PUBLIC_READS) {
    test(`${path}: ${read} is ${fault}`, async ({ page }) => {
      const address = new RegExp(`/${read}(\\?|$)`);
      const waitOut = patience(page, (url) => url.includes('/rest/') && !address.test(url));
      const backend = await breakBackend(page, address, fault);
      if (open) await page.addInitScript(() => localStorage.setItem('toolDirectoryBookmarks', '[1]'));
      else await servePlainApp(page);
      await page.goto(path);
      if (open) await button(page, open).click();
      await expect.poll(() => backend.requests).toBeGreaterThan(0);

      await waitOut(fault, () => retryButtons(page).isVisible());
      await expect(page.locator('body')).toContainText(says);
      if (read === 'compare_tools') await expectAccessible(page);
      await backend.recoverBy(retryButtons(page));
      await expect(shows(page)).toBeVisible();
    });
  }

  test('and a captcha comes by itself once the backend is back', async ({ page }) => {
    const backend = await breakBackend(page, /issue_captcha/, 'down');
    await page.goto('/contact');
    const waitOut = patience(page, (url) => url.includes('/rest/'));
    await waitOut('down', () => retryButtons(page).isVisible());
    await backend.set('up');
    await waitOut('hanging', () => text('Captcha: what is')(page).isVisible());
    await expect(retryButtons(page)).toBeHidden();
  });

  test('on every admin tab', async ({ page, site }) => {
    // The heartbeat stays up, or its banner would cover the tab: see security.spec.ts.
    const waitOut = patience(page, (url) => url.endsWith('/admin_heartbeat'));
    const backend = await breakBackend(page, /\/rest\/v1\/(?!rpc\/(admin_heartbeat|get_overview))/, 'down');
    const panel = adminPanel(page);
    const hasGivenUp = async () =>
      (await placeholders(page).count()) === 0 && (await retryButtons(panel).count()) > 0;
    await shortenFileScan(page);
    await openAdmin(page, site, 'activity');

    for (const [index, tab] of (await adminTabIds(page)).toSorted().entries()) {
      await test.step(tab, async () => {
        const fault = tab === 'theme' ? 'hanging' : ['down', 500][index % 2];
        await backend.set(fault);
        await openTab(page, tab);
        await waitOut(fault, hasGivenUp);
        await expect(panel.getByRole('alert').first()).toContainText(
          /Network connection|went wrong|error occurred/,
        );

        await backend.set('hanging');
        await retryButtons(panel).evaluateAll((all) => all.forEach((each) => each.click()));
        await backend.set('up');
        await expect(panel.getByRole('alert')).toHaveCount(0);
        await expectLoaded(page);
      });
    }
  });
});
