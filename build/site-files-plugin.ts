import { resolve } from 'node:path';
import type { Plugin, ResolvedConfig } from 'vite';
import { resolveSite, type Site, type SiteConfig } from '#config/site-config.ts';
import { UserError } from '#domain/user-error.ts';
import { formatNumber, plural } from '#lib/format.ts';
import { writeFileManifest } from './file-manifest.ts';
import { writeHostFiles } from './host-files.ts';
import { openCatalogue } from './prerender/catalogue.ts';
import { loadDrawer } from './prerender/load-drawer.ts';
import { writeDocuments, writePages, writePlainApp } from './prerender/write-pages.ts';
import type { Settings } from './settings.ts';

const WAY_OUT = 'To build without pages for search engines, set TOOLATLAS_SKIP_PAGES=1.';

/** Finishes a build: for a Supabase project its pages and the hosts' settings, and always the manifest of hashes. */
export function siteFilesPlugin(
  { env, isHosted, maxFiles, site }: Settings,
  readConfig: () => Promise<SiteConfig>,
): Plugin {
  const hasPages = isHosted && env.TOOLATLAS_SKIP_PAGES !== '1';
  const catalogue = openCatalogue(site);
  let config: ResolvedConfig;

  function unreadable(error: Error): never {
    throw new UserError(
      `Cannot make pages from the catalogue at ${site.supabaseUrl} (${error.message}). Check the address and the key, and that the migrations are pushed. ${WAY_OUT}`,
    );
  }

  async function writeAll(folder: string, current: SiteConfig) {
    await writeDocuments(folder, resolveSite(current), catalogue);
    const draw = await loadDrawer(folder);
    // The manifest of hashes is still to come.
    const { written, listed, isWhole } = await writePages(folder, current, catalogue, draw, maxFiles - 1);
    config.logger.info(`Wrote pages for ${plural(written, 'tool')}.`);
    if (isWhole && written === listed) return;
    const left =
      written === listed
        ? `Some tools got no page of alternatives, or no copy at /tool/{id}`
        : `The ${formatNumber(listed - written)} least popular of ${plural(listed, 'tool')} got no page`;
    config.logger.warn(
      `${left}, to stay within ${plural(maxFiles, 'file')}. They still open, and are in the sitemap. Raise TOOLATLAS_MAX_FILES if your host takes more, or use "toolatlas deploy", which has no such limit.`,
    );
  }

  /** Skipping the pages is also the way to build with no backend in reach, so this may fail. */
  async function writeWithoutPages(folder: string, current: Site) {
    if (!site.siteUrl) config.logger.warn('There is no sitemap, because TOOLATLAS_SITE_URL is not set.');
    await writeDocuments(folder, current, catalogue).catch((error: Error) =>
      config.logger.warn(
        `The sitemap and the offline copy need the catalogue, which cannot be read (${error.message}).`,
      ),
    );
  }

  return {
    name: 'toolatlas:site-files',
    apply: 'build',
    configResolved: (resolved) => void (config = resolved),

    async buildStart() {
      if (config.mode === 'hosted' && !isHosted) {
        throw new UserError(
          'A build for a static host needs VITE_SUPABASE_URL and VITE_SUPABASE_PUBLISHABLE_KEY.',
        );
      }
      if (!hasPages) return;
      if (!site.siteUrl) {
        throw new UserError(
          `Set TOOLATLAS_SITE_URL to the site's public address, which canonical links and the sitemap need. ${WAY_OUT}`,
        );
      }
      await Promise.all([catalogue.summary(), catalogue.site()]).catch(unreadable);
    },

    writeBundle: {
      order: 'post',
      async handler() {
        const folder = resolve(config.root, config.build.outDir);
        if (isHosted) {
          const current = await readConfig();
          writePlainApp(folder, resolveSite(current));
          writeHostFiles(folder, site);
          await (hasPages
            ? writeAll(folder, current).catch(unreadable)
            : writeWithoutPages(folder, resolveSite(current)));
        }
        writeFileManifest(folder);
      },
    },
  };
}
