import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DRAWER_FILE } from '#config/drawn-page.ts';
import type { DrawScreen } from '#prerender/types.ts';

/** Only a build's own drawer gives the HTML that its app expects. */
export async function loadDrawer(buildFolder: string) {
  const file = pathToFileURL(join(buildFolder, DRAWER_FILE)).href;
  return ((await import(/* @vite-ignore */ file)) as { drawScreen: DrawScreen }).drawScreen;
}
