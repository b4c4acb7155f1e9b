import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { DRAWER_FILE } from '#config/drawn-page.ts';
import type { SiteConfig } from '#config/site-config.ts';
import { INDEX_PAGE } from '#domain/site-files.ts';
import { sha256 } from '../../supabase/functions/_shared/server/site-files/describe-file.ts';
import { hostFiles } from '../host-files.ts';
import { ownDomain } from '../hostnames.ts';
import { withSiteConfig } from '../html.ts';
import { HANDLED_FILES } from '../prerender/page-routes.ts';
import { securityHeaders } from '../security-headers.ts';
import type { WorkerSettings } from './worker.ts';

/** No later than the runtime that comes with the pinned wrangler, or the tests would run another than production. */
const COMPATIBILITY_DATE = '2026-04-01';

interface WorkerSiteOptions {
  /** A scratch folder. */
  folder: string;
  /** A build that holds no settings, as `ensureBuild` gives. */
  buildFolder: string;
  site: SiteConfig;
  /** The Worker's name. */
  name: string;
}

/** A file costs no request of the daily allowance, and is served before the Worker is asked. */
function writeFiles(folder: string, buildFolder: string, { site, shell }: WorkerSettings) {
  rmSync(folder, { recursive: true, force: true });
  cpSync(buildFolder, folder, { recursive: true, filter: (file) => basename(file) !== '.sources' });
  for (const path of HANDLED_FILES) rmSync(join(folder, path), { force: true });
  writeFileSync(join(folder, '_headers'), hostFiles(shell, site)._headers);
}

function wranglerConfig(name: string, { siteUrl }: SiteConfig) {
  const domain = ownDomain(siteUrl);
  return {
    name,
    main: 'worker.js',
    compatibility_date: COMPATIBILITY_DATE,
    assets: { directory: 'files', html_handling: 'none', not_found_handling: 'none' },
    durable_objects: { bindings: [{ name: 'DRAWER', class_name: 'Drawer' }] },
    // The free plan has only this kind.
    migrations: [{ tag: 'drawer', new_sqlite_classes: ['Drawer'] }],
    workers_dev: !domain,
    preview_urls: false,
    ...(domain && { routes: [{ pattern: domain, custom_domain: true }] }),
  };
}

/** Writes the site as a Cloudflare Worker with its files, and returns the config to give wrangler, which bundles it. */
export function writeWorkerSite({ folder, buildFolder, site, name }: WorkerSiteOptions): string {
  const shell = withSiteConfig(readFileSync(join(buildFolder, INDEX_PAGE), 'utf8'), site);
  const settings = {
    site,
    shell,
    headers: securityHeaders(shell, site),
    version: sha256(shell).slice(0, 12),
  };
  writeFiles(join(folder, 'files'), buildFolder, settings);
  writeFileSync(
    join(folder, 'worker.js'),
    `import { createDrawer, createWorker } from ${JSON.stringify(join(import.meta.dirname, 'worker.ts'))};\n` +
      `import { drawScreen } from './files/${DRAWER_FILE}';\n` +
      `const settings = ${JSON.stringify(settings)};\n` +
      `export class Drawer extends createDrawer(settings, drawScreen) {}\n` +
      `export default createWorker(settings);\n`,
  );
  const config = resolve(folder, 'wrangler.json');
  writeFileSync(config, `${JSON.stringify(wranglerConfig(name, site), null, 2)}\n`);
  return config;
}
