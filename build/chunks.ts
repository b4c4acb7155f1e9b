import { resolve } from 'node:path';
import { normalizePath, type Plugin, type ResolveModulePreloadDependenciesFn, type Rolldown } from 'vite';

const source = (path: string) => normalizePath(resolve(path));

/** The pages that most visits start on. Each needs the entry and one file of its own. */
export const FIRST_PAGES = {
  directory: source('src/app/home-page.tsx'),
  tool: source('src/features/tool-detail/tool-page.tsx'),
};

/** Imports of a package lead to its whole index, so they cannot tell which icons both pages use. */
const SHARED_ICONS = /\/icons\/(check|arrow-up-right|shield-check)\.m?js$/;

/** A module of ours, and those of ours that it imports statically. */
function importsOf(start: string, context: Rolldown.ChunkingContext) {
  const ids = new Set([start]);
  for (const id of ids) {
    for (const imported of context.getModuleInfo(id)?.importedIds ?? [])
      if (!imported.includes('/node_modules/')) ids.add(imported);
  }
  return ids;
}

/** What is needed together travels as one file, which compresses better than many and takes one round trip. */
export function chunkGroups(): Rolldown.CodeSplittingGroup[] {
  let used: Set<string>[] | undefined;
  // What both pages use goes with the entry. Left in one's file, it would make the other load that too.
  function isForEntry(id: string, context: Rolldown.ChunkingContext) {
    used ??= Object.values(FIRST_PAGES).map((page) => importsOf(page, context));
    return (
      context.getModuleInfo(id)?.isEntry ||
      SHARED_ICONS.test(id) ||
      id.endsWith('/react-dom/client.js') ||
      used.every((ids) => ids.has(id))
    );
  }
  return [
    { name: (id, context) => (isForEntry(id, context) ? 'app' : null), priority: 3 },
    { name: 'directory', test: (id) => id === FIRST_PAGES.directory, priority: 2 },
    { name: 'tool-page', test: (id) => id === FIRST_PAGES.tool, priority: 1 },
    { name: 'deferred', test: (id) => id.endsWith('/src/app/deferred.tsx') },
  ];
}

/**
 * Nearly all of these files' functions run at the start. With this hint Chromium compiles them while it downloads,
 * rather than one by one on the main thread.
 */
export const compileHintPlugin = (): Plugin => ({
  name: 'toolatlas:compile-hint',
  generateBundle: {
    // It must be the first line, and Vite puts its own before a banner.
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk') continue;
        if (file.isEntry || Object.values(FIRST_PAGES).some((page) => file.moduleIds.includes(page)))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
});

/** In characters. */
const SMALL_FILE = 1500;

/**
 * The entry names each file that a lazy page needs, so that all load at once. It leaves out the small ones, whose names
 * would cost every visit a kilobyte: the page's own file asks for them while the large ones are still on their way.
 */
export function fewPreloadsPlugin(): Plugin {
  let bundle: Rolldown.OutputBundle = {};
  const chunk = (name: string) => (bundle[name]?.type === 'chunk' ? bundle[name] : undefined);
  const isSmall = (name: string) => (chunk(name)?.code.length ?? Infinity) < SMALL_FILE;
  const resolveDependencies: ResolveModulePreloadDependenciesFn = (_file, needed, { hostId }) =>
    chunk(hostId)?.isEntry ? needed.filter((name) => !isSmall(name)) : needed;
  return {
    name: 'toolatlas:few-preloads',
    config: () => ({ build: { modulePreload: { polyfill: false, resolveDependencies } } }),
    generateBundle: { order: 'pre', handler: (_options, files) => void (bundle = files) },
  };
}
