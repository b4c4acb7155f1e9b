import { rmSync } from 'node:fs';
import { readSettings } from '../../build/settings.ts';
import { ensureBuild } from '../../cli/serve/ensure-build.ts';
import { startSite } from '../../cli/serve/start-site.ts';
import { testKit } from '../../tests/support/clients.ts';
import { postgresServer, startOnPostgres } from '../../tests/support/postgres/databases.ts';
import { copyTemplate, scratchFolder } from '../../tests/support/template.ts';

/** The `few` seed is the starter catalogue's first five tools and these. */
const FEW = ['ChatGPT', 'Claude', 'Cursor', 'DeepL', 'Midjourney'];

/**
 * The production build and the real backend, as `npm start` serves them, on a database of their own. That is on the
 * Postgres server, which is several times quicker, unless there is none or the site `isEmbedded`.
 */
export async function startTestSite({
  seed: wanted = 'few',
  env = {},
  prepareBuild = ensureBuild,
  isEmbedded = !postgresServer(),
  makeDataFolder = isEmbedded ? copyTemplate : scratchFolder,
  ...options
} = {}) {
  const seed = wanted === 'few' ? 'starter' : wanted;
  const dataFolder = await makeDataFolder(seed);
  const settings = readSettings({ PORT: '0', TOOLATLAS_DATA: dataFolder, TOOLATLAS_OFFLINE: '1', ...env });
  const startBackend = isEmbedded ? undefined : startOnPostgres;
  const { url, backend, close } = await startSite({ settings, seed, prepareBuild, startBackend, ...options });
  const kit = testKit(backend, url);
  if (wanted === 'few') await kit.sql('delete from tools where id > 5 and name <> all($1)', [FEW]);

  return {
    ...kit,
    dataFolder,
    toolNamed: async (name) => (await kit.sql('select * from tools where name = $1', [name]))[0],
    async stop() {
      await close();
      rmSync(dataFolder, { recursive: true });
    },
  };
}
