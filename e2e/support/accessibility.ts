import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect } from '@playwright/test';
import { whilePainted } from './painting.ts';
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

  /** Whether `key` is met for the first time since the page loaded. */
  const isNew = (key) => !(window.seenByAxe ??= new Set()).has(key) && window.seenByAxe.add(key);

  /**
   * Measuring contrast is most of axe's work, and lists and screens repeat their texts. So of the texts that have the
   * same colour and type on the same stack of backgrounds, only the first since the page loaded is measured.
   */
  function newTexts() {
    const texts = [];
    // A dialog dims the page behind it.
    const front = document.querySelector('[role=dialog]') ? '[role=dialog], [data-toasts]' : 'body';
    (function visit(element, above) {
      const { color, backgroundColor, backgroundImage, opacity, fontSize, fontWeight, position } =
        getComputedStyle(element);
      const layer = [backgroundColor, backgroundImage, opacity, position === 'absolute'].join();
      const stack = layer === 'rgba(0, 0, 0, 0),none,1,false' ? above : `${above} ${layer}`;
      // Axe passes over these, so they cannot stand for others.
      const isMeasured = hasText(element) && !element.closest(':disabled, [aria-disabled=true], .sr-only');
      const isShown = isMeasured && element.checkVisibility() && element.closest(front);
      if (isShown && isNew([stack, element.tagName, color, fontSize, fontWeight].join())) texts.push(element);
      for (const child of element.children) visit(child, stack);
    })(document.body, document.documentElement.dataset.scheme);
    return texts;
  }

  /** All but its words: whether a text or an attribute is empty counts, and whether the ids that it names exist. */
  const shapeOf = (element) => [
    element.tagName,
    hasText(element),
    [...element.attributes].map(({ name, value }) => {
      if (/^(class|role|tabindex)$/.test(name)) return [name, value];
      const namesIds = /^(for|aria-(controls|labelledby|describedby))$/.test(name);
      return [name, namesIds ? value.split(' ').every((id) => document.getElementById(id)) : !value.trim()];
    }),
  ];

  /** The cards and rows that have the shape of one before them, and what frames every screen, unless it has changed. */
  function repeats() {
    const shapes = new Set();
    const items = [...document.querySelectorAll('article, tbody tr')].filter((item) => {
      const shape = JSON.stringify([item, ...item.querySelectorAll('*')].map(shapeOf));
      return shapes.has(shape) || !shapes.add(shape);
    });
    const frame = [...document.querySelectorAll('footer > *, [role=tab]')];
    return [...items, ...frame.filter((part) => part.checkVisibility() && !isNew(part.outerHTML))];
  }

  await run({ exclude: repeats() }, { runOnly: tags, rules: { [CONTRAST]: { enabled: false } } });
  for (const scheme of ['light', 'dark']) {
    document.documentElement.dataset.scheme = scheme;
    // Colours that are on their way are brought to their end.
    for (const animation of document.getAnimations())
      if (animation instanceof CSSTransition) animation.finish();
    // Axe gives no verdict on text over a gradient, so it counts on the fixture having hidden the faint backdrops.
    const texts = newTexts();
    if (texts.length > 0) await run(texts, { runOnly: [CONTRAST] }, `, ${scheme}`);
  }
  return found;
}

export async function violations(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${readFileSync(AXE, 'utf8')};0`);
  return whilePainted(page, () => page.evaluate(findViolations, TAGS));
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
