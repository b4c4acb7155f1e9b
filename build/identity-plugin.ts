import type { Plugin } from 'vite';
import { resolveSite, type SiteConfig } from '#config/site-config.ts';
import { IDENTITY_FILES } from '#prerender/identity-files.ts';

/** The favicon and the manifest, for `vite dev` and a static host. The page handler makes its own. */
export function identityPlugin(site: () => Promise<SiteConfig>): Plugin {
  return {
    name: 'toolatlas:identity',
    configureServer({ middlewares }) {
      for (const { path, type, render } of IDENTITY_FILES) {
        middlewares.use(path, (_request, response, next) => {
          site().then(
            (config) => response.setHeader('content-type', type).end(render(resolveSite(config))),
            next,
          );
        });
      }
    },
    async generateBundle() {
      const resolved = resolveSite(await site());
      for (const { path, render } of IDENTITY_FILES)
        this.emitFile({ type: 'asset', fileName: path.slice(1), source: render(resolved) });
    },
  };
}
