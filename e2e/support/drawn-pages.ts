import { intercept } from './intercept.ts';

/** Holds the app's script back, and gives a way to let it through. */
export async function holdScripts(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/*.js', (route) => released.then(() => route.fallback()));
  return release;
}

export const takenOver = (page) => page.locator(':root:not([data-drawn])').waitFor({ state: 'attached' });

/** Every address answers with the plain app, as on a host that has no pages, so the browser does all of the reading. */
export const servePlainApp = (page) =>
  intercept(page, { resourceType: 'Document' }, (route) => {
    const { pathname, origin } = new URL(route.url);
    return route.continue(pathname.includes('.') ? {} : { url: `${origin}/app.html` });
  });

/** The app starts after a drawn page has loaded. Unless told to wait for something else, these then wait for the app. */
export function waitingForTheApp(page) {
  for (const [name, place] of [
    ['goto', 1],
    ['reload', 0],
  ]) {
    const load = page[name].bind(page);
    page[name] = async (...given) => {
      const response = await load(...given);
      if (!given[place]?.waitUntil) await takenOver(page);
      return response;
    };
  }
}
