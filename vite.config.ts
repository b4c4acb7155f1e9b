import { createRequire } from 'node:module';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { chunkGroups, compileHintPlugin, fewPreloadsPlugin } from './build/chunks.ts';
import { drawerPlugin } from './build/drawer-plugin.ts';
import { iconsPlugin } from './build/icons-plugin.ts';
import { identityPlugin } from './build/identity-plugin.ts';
import { pagePlugin } from './build/page-plugin.ts';
import { openCatalogue } from './build/prerender/catalogue.ts';
import { currentSite } from './build/prerender/current-site.ts';
import { serviceWorkerPlugin } from './build/service-worker-plugin.ts';
import { readSettings } from './build/settings.ts';
import { siteFilesPlugin } from './build/site-files-plugin.ts';
import { embeddedBackend } from './supabase/local/vite-plugin.ts';

// The Markdown reader runs in a worker, and this package's browser build needs a document.
const ENTITY_DECODER = 'decode-named-character-reference';

export default defineConfig(({ mode }) => {
  // `toolatlas start` gives the page its settings as it serves it, so its build must hold none.
  const settings = mode === 'served' ? readSettings({}) : readSettings();
  const embedded = settings.isHosted ? undefined : embeddedBackend(settings);

  const hostedSite = currentSite(settings.site, openCatalogue(settings.site));

  async function site() {
    if (!embedded) return hostedSite();
    const backend = await embedded.backend();
    if (!backend) return settings.site;
    const { url, publishableKey, fetch } = backend.dependencies.api;
    const catalogue = openCatalogue({ supabaseUrl: url, publishableKey }, fetch);
    return currentSite({ ...settings.site, publishableKey, demo: backend.isDemo }, catalogue)();
  }

  return {
    plugins: [
      react(),
      tailwindcss(),
      iconsPlugin(),
      compileHintPlugin(),
      fewPreloadsPlugin(),
      pagePlugin(site),
      drawerPlugin(),
      identityPlugin(site),
      serviceWorkerPlugin(),
      siteFilesPlugin(settings, site),
      embedded?.plugin,
    ],
    resolve: { alias: { [ENTITY_DECODER]: createRequire(import.meta.url).resolve(ENTITY_DECODER) } },
    worker: { format: 'es' },
    // Beside the sources rather than in node_modules, which checkouts may share.
    cacheDir: '.cache/vite',
    server: {
      host: '127.0.0.1',
      port: settings.port,
      strictPort: settings.port !== undefined,
      // The data folder holds the secret key and may lie inside the project.
      fs: { deny: ['.env', '.env.*', '**/.git/**', '**/.toolatlas*/**', `${settings.dataFolder}/**`] },
      watch: { ignored: ['**/.toolatlas*/**', `${settings.dataFolder}/**`] },
    },
    build: {
      rolldownOptions: {
        checks: { moduleLevelDirective: false },
        output: { codeSplitting: { groups: chunkGroups() } },
      },
    },
  };
});
