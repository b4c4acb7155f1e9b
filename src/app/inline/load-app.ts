import { isDirectoryPath } from '#config/directory-path.ts';

/** The app's script, and what the two commonest pages need beyond it. Under `vite dev` the HTML names the script. */
declare const SCRIPTS: { entry?: string; directory: string[]; tool: string[] };

/** A tab in the background paints nothing. */
const LATEST_START_MS = 1000;

/** On a phone, reading a script or a font while the page is first laid out delays that. */
export function afterFirstPaint(run: () => void) {
  void new Promise((resolve) => {
    // The very first paint may be the background alone.
    new PerformanceObserver((paints) => {
      if (paints.getEntriesByName('first-contentful-paint').length > 0) resolve(undefined);
    }).observe({ type: 'paint', buffered: true });
    setTimeout(resolve, LATEST_START_MS);
  }).then(run);
}

/** Unless the service worker has the font, the first paint does without it. */
export function putOffFont() {
  const { classList } = document.documentElement;
  if (navigator.serviceWorker?.controller) return;
  classList.add('without-font');
  // A change of font lays the page out again, which blocks a phone for too long. There it waits for the next visit.
  if (matchMedia('(pointer: coarse)').matches) return;
  afterFirstPaint(() => {
    document.fonts.load('1em Geist').then(() => classList.remove('without-font'), console.warn);
  });
}

function add<Name extends 'link' | 'script'>(name: Name, values: Partial<HTMLElementTagNameMap[Name]>) {
  document.head.append(Object.assign(document.createElement(name), values));
}

export function loadApp() {
  const { pathname } = location;
  const isTool = /^\/tool\/[^/]+$/.test(pathname);
  if (SCRIPTS.entry) add('script', { type: 'module', src: SCRIPTS.entry });
  for (const href of isTool ? SCRIPTS.tool : isDirectoryPath(pathname) ? SCRIPTS.directory : [])
    add('link', { rel: 'modulepreload', href });
}
