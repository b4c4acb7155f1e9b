import { scriptWith } from './support/built-scripts.ts';
import { breakScript } from './support/faults.ts';
import { expect, test } from './support/fixtures.ts';
import { button, searchBox, toast } from './support/locators.ts';
import { goInApp } from './support/screens.ts';

test('a dialog whose code cannot be loaded says so, and the page stands', async ({ page }) => {
  for (const text of ['Bookmark this site', 'Could not load your tools', 'The report was not sent.'])
    await breakScript(page, await scriptWith(text), 'down');
  await page.goto('/category/translation');
  await button(page, 'Save this site').click();
  await expect(toast(page)).toContainText('The ways to save this site could not be loaded.Reload');
  await expect(button(page, 'Save this site')).toBeVisible();
  await button(page, 'My Bookmarks').click();
  await expect(toast(page)).toContainText('Your list could not be loaded.Reload');
  await goInApp(page, '/tool/1');
  await button(page, 'Correct, report or claim').click();
  await expect(toast(page)).toContainText('The form could not be loaded.Reload');
});

test('a suggestion opens its tool, however slowly the page of that tool arrives', async ({ page }) => {
  await page.clock.install();
  const code = await breakScript(page, await scriptWith('Quick Actions'), 'hanging');
  await page.goto('/');
  await searchBox(page).fill('midjourne');
  await expect(page.getByRole('listbox').getByRole('option').first()).toContainText('Midjourney');
  for (const key of ['y', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  // The search for the last letter falls due meanwhile.
  await page.clock.fastForward(1000);
  await code.set('up');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Midjourney');
});
