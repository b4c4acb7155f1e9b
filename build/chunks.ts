import { resolve } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';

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
    return context.getModuleInfo(id)?.isEntry || SHARED_ICONS.test(id) || used.every((ids) => ids.has(id));
  }
  return [
    { name: (id, context) => (isForEntry(id, context) ? 'app' : null), priority: 3 },
    { name: 'directory', test: (id) => id === FIRST_PAGES.directory, priority: 2 },
    { name: 'tool-page', test: (id) => id === FIRST_PAGES.tool, priority: 1 },
    { name: 'deferred', test: (id) => id.endsWith('/src/app/deferred.tsx') },
  ];
}
