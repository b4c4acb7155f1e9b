// Apart from paths.ts, since the inline script uses it, and no page's HTML may name the admin area.

/** Whether the address shows the directory's list. */
export const isDirectoryPath = (path: string) => /^\/($|search$|category\/|tag\/)/.test(path);
