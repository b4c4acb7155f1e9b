import { openAdmin } from './support/admin.ts';
import { expect, test } from './support/fixtures.ts';
import { buttonLike } from './support/locators.ts';
import { pressInToast } from './support/toasts.ts';

test.use({ siteOptions: { seed: 'empty' } });

test('the owner makes a collection, and a visitor finds it and returns to it', async ({ page, site }) => {
  await site.addTools([
    { name: 'Quill', pricing_model: 'freemium' },
    { name: 'Reel', sponsored: true },
    { name: 'Lark' },
  ]);
  await page.setViewportSize({ width: 1280, height: 720 });
  await openAdmin(page, site, 'collections');
  await buttonLike(page, 'New collection').click();
  const form = page.getByRole('dialog', { name: /collection/ });
  await form.getByLabel('Title').fill('Best tools for <podcasters>');
  for (const name of ['Quill', 'Reel', 'Lark']) {
    await form.getByLabel('Add a tool').fill(name);
    const match = buttonLike(form.getByRole('list', { name: 'Matching tools' }), name);
    await expect(match).toBeInViewport();
    await expect(buttonLike(form, 'Save')).toBeInViewport();
    await match.click();
    await expect(form.getByLabel(`Note on ${name}`)).toBeFocused();
    await page.keyboard.type(`Why ${name}`);
  }
  await buttonLike(form, 'Move down Quill').focus();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await buttonLike(page.getByRole('dialog', { name: 'Discard your changes?' }), 'Cancel').click();
  await buttonLike(form, 'Save').click();

  await buttonLike(page, /^Edit Best/).click();
  await form.getByLabel('Published').check();
  await site.sql(`update collections set introduction = 'From another tab.'`);
  await buttonLike(form, 'Save').click();
  await buttonLike(form, 'Discard mine').click();
  await expect(form.getByLabel('Introduction')).toHaveValue('From another tab.');
  await form.getByLabel('Published').check();
  await buttonLike(form, 'Save').click();
  await pressInToast(page, 'Undo', () => buttonLike(page, /^Delete Best/).click());
  await expect(buttonLike(page, /^Unpublish Best/)).toBeVisible();

  await page.goto('/');
  await page.getByRole('article').last().scrollIntoViewIfNeeded();
  await page.getByRole('link', { name: 'Best tools for <podcasters> 3 tools' }).click();
  const picks = page.getByRole('list', { name: 'Picks' }).getByRole('article');
  await expect(picks).toHaveText([
    /Reel.*Sponsored.*Why Reel/,
    /Why Lark.*Price unknown/,
    /Why Quill.*Free plan/,
  ]);
  await picks.getByRole('link', { name: 'Lark', exact: true }).click();
  await page.getByRole('button', { name: 'Correct, report or claim' }).scrollIntoViewIfNeeded();
  await expect(page.getByRole('region', { name: 'In collections' })).toContainText('No. 2 of 3');
  await page.getByRole('link', { name: 'Back to results' }).click();
  await expect(page).toHaveURL('/best/tools-for-podcasters');
});
