import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { expectLoaded } from './screens.ts';

const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
const NARROWEST = { width: 320, height: 640 };

async function violations(page, rule) {
  // Axe is a megabyte of script, so a page that has it is not sent it again.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  // The pages have no frames, so axe needs no second tab.
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ['violations'] });
  // Axe gives no verdict on text over a gradient, so it counts on the fixture having hidden the faint backdrops.
  const results = await (rule ? axe.withRules(rule) : axe.withTags(TAGS)).analyze();
  return results.violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}

const scrollingSideways = (page) =>
  page
    .locator('html, [role=dialog]')
    .evaluateAll((all) =>
      all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.tagName),
    );

/** Colours that are on their way are brought to their end. */
const setScheme = (page, scheme) =>
  page.evaluate((name) => {
    document.documentElement.dataset.scheme = name;
    for (const animation of document.getAnimations())
      if (animation instanceof CSSTransition) animation.finish();
  }, scheme);

/** Axe finds nothing at the present size in either theme, and nothing scrolls sideways at 320 px. */
export async function expectAccessible(page, name = page.url()) {
  expect.soft(await violations(page), name).toEqual([]);
  // Only colours differ.
  await setScheme(page, 'light');
  expect.soft(await violations(page, 'color-contrast'), `${name}, light`).toEqual([]);
  await setScheme(page, 'dark');
  const size = page.viewportSize();
  await page.setViewportSize(NARROWEST);
  expect.soft(await scrollingSideways(page), `${name} at 320 px`).toEqual([]);
  await page.setViewportSize(size);
}

export async function expectAccessibleWhenLoaded(page, name) {
  await expectLoaded(page);
  await expectAccessible(page, name);
}
