import { isDirectoryPath } from '#config/directory-path.ts';
import { toolIdAt } from '#domain/tool-path.ts';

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

const create = <Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  values: Partial<HTMLElementTagNameMap[Name]>,
) => Object.assign(document.createElement(name), values);

/** After a deploy or a dropped request. Reloading unasked could swap a readable page for the browser's error. */
function offerReload() {
  const notice = create('p', {
    role: 'alert',
    className: 'panel fixed inset-x-4 top-16 z-50 mx-auto max-w-md p-4 text-sm',
  });
  // Of this type, its press is not kept for the app.
  const reload = create('button', { className: 'link', textContent: 'Reload', type: 'submit' });
  reload.addEventListener('click', () => location.reload());
  notice.append('This page has not loaded in full, so some buttons do nothing. ', reload);
  (document.body ?? document.documentElement).append(notice);
}

export function loadApp() {
  const { pathname } = location;
  if (SCRIPTS.entry)
    document.head.append(create('script', { type: 'module', src: SCRIPTS.entry, onerror: offerReload }));
  for (const href of toolIdAt(pathname) ? SCRIPTS.tool : isDirectoryPath(pathname) ? SCRIPTS.directory : [])
    document.head.append(create('link', { rel: 'modulepreload', href }));
}
