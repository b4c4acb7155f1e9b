import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect } from '@playwright/test';
import { expectLoaded } from './screens.ts';

const require = createRequire(import.meta.url);
const AXE = require.resolve('axe-core/axe.min.js');
const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
const NARROWEST = { width: 320, height: 640 };

/** Runs in the page. Returns what axe finds, with the theme where that matters. */
async function findViolations(tags) {
  const CONTRAST = 'color-contrast';
  // Of what axe can fetch beforehand, only experimental rules need the style sheets.
  const common = { resultTypes: ['violations'], selectors: false, preload: { assets: ['media'] } };
  const found = [];
  async function run(context, options, note = '') {
    const { violations } = await window.axe.run(context, { ...common, ...options });
    found.push(...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}${note}: ${html}`)));
  }

  const hasText = (element) =>
    element.matches('input, select, textarea') ||
    [...element.childNodes].some((node) => node instanceof Text && node.data.trim());

  /**
   * Measuring contrast is most of axe's work, and a list repeats each of its texts many times. So of the texts that
   * have the same classes and colours, all the way up to the root, only the first two are measured.
   */
  function distinctTexts() {
    const [seen, texts] = [new Map(), []];
    (function visit(element, above) {
      const { color, backgroundColor, opacity, font } = getComputedStyle(element);
      const own = [element.tagName, element.getAttribute('class'), color, backgroundColor, opacity, font];
      const key = JSON.stringify([above, own]);
      const look = seen.get(key) ?? { id: seen.size, count: 0 };
      seen.set(key, look);
      if (hasText(element) && element.checkVisibility() && look.count++ < 2) texts.push(element);
      for (const child of element.children) visit(child, look.id);
    })(document.body, -1);
    // A dialog dims the page behind it.
    const front = document.querySelector('[role=dialog]') ? '[role=dialog], [data-toasts]' : 'body';
    return texts.filter((element) => element.closest(front));
  }

  await run(document, { runOnly: tags, rules: { [CONTRAST]: { enabled: false } } });
  for (const scheme of ['light', 'dark']) {
    document.documentElement.dataset.scheme = scheme;
    // Colours that are on their way are brought to their end.
    for (const animation of document.getAnimations())
      if (animation instanceof CSSTransition) animation.finish();
    // Axe gives no verdict on text over a gradient, so it counts on the fixture having hidden the faint backdrops.
    await run(distinctTexts(), { runOnly: [CONTRAST] }, `, ${scheme}`);
  }
  return found;
}

export async function violations(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${readFileSync(AXE, 'utf8')};0`);
  return page.evaluate(findViolations, TAGS);
}

const scrollingSideways = (page) =>
  page
    .locator('html, [role=dialog]')
    .evaluateAll((all) =>
      all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.tagName),
    );

/** Axe finds nothing at the present size in either theme, and nothing scrolls sideways at 320 px. */
export async function expectAccessible(page, name = page.url()) {
  expect.soft(await violations(page), name).toEqual([]);
  const size = page.viewportSize();
  await page.setViewportSize(NARROWEST);
  expect.soft(await scrollingSideways(page), `${name} at 320 px`).toEqual([]);
  await page.setViewportSize(size);
}

export async function expectAccessibleWhenLoaded(page, name) {
  await expectLoaded(page);
  await expectAccessible(page, name);
}
