import react from '@vitejs/plugin-react';
import { build, type Plugin, type Rolldown } from 'vite';
import { DRAWER_FILE } from '#config/drawn-page.ts';

const NOTHING = '\0nothing';

/** What the app loads lazily is never drawn on the server, and would be most of the bundle. */
const withoutLazyParts: Plugin = {
  name: 'toolatlas:without-lazy-parts',
  enforce: 'pre',
  resolveDynamicImport: () => NOTHING,
  load: (id) => (id === NOTHING ? 'export {};' : undefined),
};

/** Emits the code that draws pages on the server, as one file that imports nothing. */
export const drawerPlugin = (): Plugin => ({
  name: 'toolatlas:drawer',
  async generateBundle() {
    const { output } = (await build({
      configFile: false,
      logLevel: 'warn',
      publicDir: false,
      plugins: [react(), withoutLazyParts],
      define: { 'process.env.NODE_ENV': '"production"' },
      ssr: { target: 'webworker', noExternal: true },
      build: {
        ssr: 'src/prerender/draw-screen.tsx',
        write: false,
        minify: true,
        rolldownOptions: { checks: { moduleLevelDirective: false }, output: { codeSplitting: false } },
      },
    })) as Rolldown.RolldownOutput;
    this.emitFile({ type: 'asset', fileName: DRAWER_FILE, source: output[0].code });
  },
});
