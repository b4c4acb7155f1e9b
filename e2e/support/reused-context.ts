import { stopIntercepting } from './intercept.ts';

/** On the site's origin, and runs none of the app. Chromium would style any other kind of file, against the policy. */
const INERT_FILE = '/logos/cursor.svg';

/**
 * Before a context is reused, Playwright empties its storage and its caches in one step, for which it has no option.
 * Should an update rename that step, it runs again, and the tests are only slower.
 */
function setStorageResetSkipped(context, isSkipped) {
  const inner = context._connection.toImpl(context);
  if (isSkipped) inner.setStorageState = async () => {};
  else delete inner.setStorageState;
}

/** Playwright resumes a paused clock without waiting, and the script for that can then stay on into the next test. */
function clockResumer({ clock }) {
  const pauseAt = clock.pauseAt.bind(clock);
  let hasPaused = false;
  clock.pauseAt = (time) => {
    hasPaused = true;
    return pauseAt(time);
  };
  return () => hasPaused && clock.resume();
}

/**
 * Empties the site's storage but leaves the app's scripts cached, which saves a third of a short test, and gives a way
 * to end the test. After a visit to any other origin than `siteUrl`, Playwright empties everything.
 */
export async function borrowContext(context, siteUrl) {
  const page = context.pages()[0] ?? (await context.newPage());
  await Promise.all([context.clearPermissions(), context.setOffline(false)]);
  await page.goto(siteUrl + INERT_FILE, { waitUntil: 'commit' });
  await page.evaluate(() => [localStorage, sessionStorage].forEach((area) => area.clear()));

  setStorageResetSkipped(context, true);
  context.on('request', (request) => {
    if (request.isNavigationRequest() && !request.url().startsWith(`${siteUrl}/`))
      setStorageResetSkipped(context, false);
  });

  const resumeClock = clockResumer(context);

  return async function giveBack() {
    await resumeClock();
    // An open page would go on writing while the next test's database is reset.
    await Promise.all(context.pages().map((open) => open.goto('about:blank', { waitUntil: 'commit' })));
    await stopIntercepting();
  };
}
