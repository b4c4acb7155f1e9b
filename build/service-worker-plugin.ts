import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { minify, transformWithOxc, type Plugin, type Rolldown } from 'vite';
import { CONFIG_META_NAME } from '#config/site-config.ts';

const SOURCE = 'src/app/service-worker.ts';
const PLAIN_FILES = ['/category-icons.svg'];
/**
 * The admin area, supabase-js for those with an account, and the address rules, which are as large as the first screen.
 * What only these import is left out with them.
 */
const NOT_FOR_EVERYONE =
  /\/src\/(app\/admin-tabs|features\/admin\/|data\/account\/client\.ts)|\/assess-url\.ts/;

function publicFiles(bundle: Rolldown.OutputBundle, entry: string) {
  const files = new Set([entry]);
  for (const file of files) {
    const chunk = bundle[file];
    if (chunk?.type !== 'chunk') continue;
    const onDemand = chunk.dynamicImports.filter((name) => {
      const target = bundle[name];
      return target?.type === 'chunk' && !target.moduleIds.some((id) => NOT_FOR_EVERYONE.test(id));
    });
    const { importedCss = [], importedAssets = [] } = chunk.viteMetadata ?? {};
    for (const name of [...chunk.imports, ...onDemand, ...importedCss, ...importedAssets]) files.add(name);
  }
  return [...files].filter((file) => file in bundle);
}

/** Emits /sw.js with the files that a visitor needs offline. */
export function serviceWorkerPlugin(): Plugin {
  return {
    name: 'toolatlas:service-worker',
    generateBundle: {
      order: 'post',
      async handler(_options, bundle) {
        const entry = Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry)?.fileName;
        if (!entry) return;
        const files = [...publicFiles(bundle, entry).map((file) => `/${file}`), ...PLAIN_FILES];

        // A browser installs a worker only if its bytes differ, so they must follow every file.
        const source = readFileSync(SOURCE, 'utf8');
        const hash = createHash('sha256').update(source);
        for (const name of Object.keys(bundle).toSorted()) {
          const file = bundle[name];
          hash.update(name).update(file?.type === 'asset' ? file.source : '');
        }

        const { code } = await transformWithOxc(source, SOURCE, {
          define: {
            VERSION: JSON.stringify(hash.digest('hex').slice(0, 12)),
            CONFIG_META_NAME: JSON.stringify(CONFIG_META_NAME),
            ENTRY: JSON.stringify(entry),
          },
        });
        const script = `const FILES = ${JSON.stringify(files)};${code.replace('export {};', '')}`;
        this.emitFile({ type: 'asset', fileName: 'sw.js', source: (await minify('sw.js', script)).code });
      },
    },
  };
}
