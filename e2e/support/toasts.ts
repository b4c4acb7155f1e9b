import { button, toast } from './locators.ts';

/**
 * Does `act`, then presses the button `name` of the toast that this brings. A toast goes after five seconds, which a
 * busy machine can miss, so the page holds it as a resting pointer does.
 */
export async function pressInToast(page, name, act) {
  const timer = await page.evaluate(() =>
    setInterval(() => {
      const move = new PointerEvent('pointermove', { bubbles: true });
      document.querySelector('[data-toasts] li')?.dispatchEvent(move);
    }, 200),
  );
  await act();
  await button(toast(page), name).click();
  await page.evaluate((id) => clearInterval(id), timer);
}

/** Does `act`, and waits until `text` has shown. That may be for a moment only, so each frame is looked at. */
export async function expectBriefly(page, text, act) {
  const shown = page.waitForFunction((words) => document.body.textContent.includes(words), text);
  await Promise.all([act(), shown]);
}
