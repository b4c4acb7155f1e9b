import { site } from '#config/site.ts';

const ENTRY = 'script[type=module][src]';
const RELOADED_KEY = 'reloadedFromBuild';

/** The entry script's name holds a hash of the whole app, so it tells one deploy from another. */
export const BUILD = globalThis.document?.querySelector(ENTRY)?.getAttribute('src') ?? '';

/** Whether the site now serves another build than this tab runs, or with another key. False if the site cannot be reached. */
export async function isOutdated() {
  const reply = await fetch('/', { cache: 'no-store' }).catch(() => undefined);
  const page = reply?.ok ? await reply.text() : undefined;
  return page !== undefined && !(page.includes(BUILD) && page.includes(site.publishableKey));
}

/** At most once per build, in case a cache on the way answers the reload with the old page again. */
export async function reloadIfOutdated() {
  if (sessionStorage.getItem(RELOADED_KEY) === BUILD || !(await isOutdated())) return;
  sessionStorage.setItem(RELOADED_KEY, BUILD);
  location.reload();
}
