import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { readSettings } from '../../build/settings.ts';
import { ensureBuild } from '../../cli/serve/ensure-build.ts';
import { createSiteApp } from '../../cli/serve/site-app.ts';
import { claimPort } from '../../cli/serve/start-site.ts';
import { startEmbedded } from '../../supabase/local/embedded.ts';
import { API_URL } from '../api.ts';

async function buildFloor(outDir: string) {
  await build({
    configFile: false,
    root: join(import.meta.dirname, '../floor'),
    logLevel: 'error',
    plugins: [react(), tailwindcss()],
    build: { outDir, modulePreload: { polyfill: false } },
  });
  return outDir;
}

export type Sites = Awaited<ReturnType<typeof openSites>>;

/** The product and the floor page, each served as `npm start` would, on one backend with the starter catalogue. */
export async function openSites() {
  const folder = mkdtempSync(join(tmpdir(), 'toolatlas-bench-'));
  const builds = { product: await ensureBuild(), floor: await buildFloor(join(folder, 'floor')) };
  const { env, dataFolder, site } = readSettings({
    TOOLATLAS_DATA: join(folder, 'data'),
    TOOLATLAS_OFFLINE: '1',
  });
  const backend = await startEmbedded({ dataFolder, env, url: API_URL, seed: 'starter' });
  let opened: Promise<void> | undefined;

  async function serve(buildFolder: string) {
    const port = await claimPort(0);
    const { publishableKey } = backend.keys;
    const app = createSiteApp({ buildFolder, backend, url: port.url, site: { ...site, publishableKey } });
    port.answerWith(async (request, bindings) => {
      await opened;
      return app.fetch(request, bindings);
    });
    return port;
  }
  const [product, floor] = [await serve(builds.product), await serve(builds.floor)];

  return {
    product: product.url,
    // At / the server would draw the home page.
    floor: `${floor.url}/app.html`,
    /** The server answers nothing until `work` has ended. */
    whileSilent: (work: () => Promise<void>) => {
      let open = () => {};
      opened = new Promise((resolve) => (open = resolve));
      return work().finally(open);
    },
    async close() {
      await Promise.all([product.close(), floor.close()]);
      await backend.close();
      rmSync(folder, { recursive: true });
    },
  };
}
