import { expectAccessible } from './support/accessibility.ts';
import { adminPanel, enterAdmin, openAdmin } from './support/admin.ts';
import { expect, test } from './support/fixtures.ts';
import { card, cards, categoryButton, results, searchBox } from './support/locators.ts';
import { goInApp } from './support/screens.ts';

test.use({ siteOptions: { seed: 'starter' } });

test('suggestions work by keyboard and keep out of the way', async ({ page, site }) => {
  const box = searchBox(page);
  const list = page.getByRole('listbox', { name: 'Suggestions' });
  await page.goto('/');
  await expect(cards(page).first()).toBeVisible();
  await page.keyboard.press('/');
  await expect(box).toBeFocused();
  await page.keyboard.type('eleven');
  await expect(list.getByRole('option').first()).toContainText('ElevenLabs');

  await box.press('Enter');
  await expect(list).toBeHidden();
  await expect(results(page)).toContainText('Search Results for "eleven"');
  await box.press('ArrowDown');
  await expect(list).toBeVisible();
  await box.press('Escape');
  await expect(box).toHaveAttribute('aria-expanded', 'false');
  await box.press('ArrowDown');
  await expect(list).toBeVisible();
  await box.blur();
  await expect(list).toBeHidden();

  await box.press('ArrowDown');
  await expect(list).toBeVisible();
  await box.press('ArrowDown');
  const chosen = list.getByRole('option', { selected: true });
  await expect(box).toHaveAttribute('aria-activedescendant', await chosen.getAttribute('id'));
  await expectAccessible(page);
  await box.press('Enter');
  await expect(page).toHaveURL(`/tool/${(await site.toolNamed('ElevenLabs')).id}-elevenlabs`);

  await page.goBack();
  await box.fill('sun');
  await list.getByRole('option', { name: /^Suno/ }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Suno');
});

test('a slip is corrected on screen, and the settled search reaches the analytics', async ({
  page,
  site,
}) => {
  await site.sql('delete from search_daily_stats');
  await page.clock.install();
  await page.goto('/');
  await searchBox(page).fill('midjurney');
  await expect(results(page)).toContainText('Spelling corrected to "midjourney".');
  await expect(cards(page).first()).toHaveAccessibleName('Midjourney');
  await searchBox(page).fill('xyzzy');
  await expect(results(page)).toContainText('No Tools Found');
  await expect
    .poll(async () => {
      await page.clock.fastForward(3000);
      return site.sql('select term from search_daily_stats where not had_results');
    })
    .toEqual([{ term: 'xyzzy' }]);

  await enterAdmin(page, site, 'analytics');
  await expect(page.getByRole('group', { name: 'Found Nothing' }).getByRole('listitem')).toHaveText([
    'xyzzy 1',
  ]);
});

test('filters narrow a category, travel in a link and can be cleared @phone-only', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const filters = page.getByRole('group', { name: 'Filters' });
  await page.goto('/');
  await categoryButton(page, 'Photo Editing').click();
  await page.getByRole('button', { name: 'Filters', exact: true }).click();
  await expect(filters).toContainText('that fact is unknown');
  await filters.getByLabel('Open source').check();
  await filters.getByLabel('Platform').selectOption('linux');
  await expect(page.getByRole('button', { name: 'Filters (2)' })).toBeVisible();
  await expect(cards(page)).toHaveCount(1);

  await page.getByRole('button', { name: 'Copy link' }).click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/\/category\/photo-editing\?open_source=true&platform=linux$/);
  await expect(page).toHaveURL(link);
  // As the release shared it.
  await page.goto('/?category=photo-editing&open_source=true&platform=linux');
  await expect(filters.getByLabel('Open source')).toBeChecked();
  await expect(card(page, 'Upscayl')).toBeVisible();
  await expectAccessible(page);

  await filters.getByLabel('Tag').fill('karaoke');
  await filters.getByLabel('Tag').press('Enter');
  await page.getByRole('button', { name: 'Clear filters' }).click();
  await expect(card(page, 'remove.bg')).toBeVisible();
  await expect(filters.getByLabel('Tag')).toHaveValue('');

  await page.goto('/?pricing_model=freemium');
  await expect(filters).toBeVisible();
  await page.getByRole('button', { name: /next/i }).click();
  await expect(filters).toBeHidden();
  await expect(cards(page).first()).toBeInViewport();
});

test('the owner adds, edits and deletes synonyms, and searches follow', async ({ page, site }) => {
  const found = async (p_search) =>
    (await site.anon.rpc('list_tools', { p_search })).data.tools.map((tool) => tool.name);
  await openAdmin(page, site, 'search');
  const panel = adminPanel(page);
  await panel.getByLabel('New group').fill('Lebenslauf');
  await panel.getByRole('button', { name: 'Add' }).click();
  await expect(panel.getByRole('alert')).toContainText('at least two');
  expect(await found('lebenslauf')).toEqual([]);

  await panel.getByLabel('New group').fill('Lebenslauf, resume');
  await panel.getByRole('button', { name: 'Add' }).click();
  await panel.getByRole('button', { name: 'Edit lebenslauf' }).click();
  expect(await found('lebenslauf')).toContain('Rezi');
  await page.getByRole('dialog').getByRole('textbox').fill('lebenslauf, karaoke');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await found('lebenslauf')).toContain('Moises');

  await panel.getByRole('button', { name: 'Delete lebenslauf' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await found('lebenslauf')).toEqual([]);
});

test('a request shows what was read in it, and each reading and correction can be refused @phone-only', async ({
  page,
}) => {
  const chips = page
    .getByRole('list', { name: 'What was understood' })
    .getByRole('listitem')
    .filter({ has: page.getByLabel(/^Remove/) });
  await page.goto('/search?q=free+alternative+to+Midjourney');
  await expect(chips).toHaveText([/Midjourney/, /free plan/]);
  await expect(cards(page).first()).toContainText('Similar to Midjourney');
  await chips.last().getByRole('button').click();
  await expect(page).toHaveURL(/&ignore=free$/);
  await page.reload();
  await expect(chips).toHaveText([/Midjourney/]);

  await searchBox(page).fill('gdpr compliant meeting notes');
  await expect(cards(page).first()).toContainText(/Unknown: .*GDPR/);
  await searchBox(page).fill('midjurney');
  await searchBox(page).press('Enter');
  await page.getByRole('button', { name: 'Search for "midjurney" instead' }).click();
  await expect(results(page)).toContainText('No Tools Found');

  await goInApp(page, '/category/image-generation?pricing_model=free');
  await expect(page.getByLabel('Pricing', { exact: true })).toContainText('Free (0)');
  await page.getByRole('button', { name: 'Show those with a free plan' }).click();
  await expect(page.getByLabel('Has a free plan (12)')).toBeChecked();
  await expect(cards(page)).toHaveCount(12);
});
