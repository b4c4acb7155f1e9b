const MAX_VISIT_PATH = 200;

/** With no query, and no tool's name: a tool's page is one page, whatever it was called. */
export const storedPath = (path: string) =>
  path
    .replace(/[?#].*/, '')
    .replace(/^(\/tool\/\d+)-[^/]*/, '$1')
    .slice(0, MAX_VISIT_PATH);

/** The owner's pages are not visits. The router ignores case, so this does too. */
export const isCountedPath = (path: string) => !/^\/(admin|kabu)/i.test(path);
