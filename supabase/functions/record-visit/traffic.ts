import { storedPath } from '../_shared/domain/visit-paths.ts';

const HOST = /^([a-z\d-]{1,63}\.)+[a-z][a-z\d-]{1,62}$/;

/** The page that a path counts for, in the database's spelling. Anyone can make up a tag, so those count as one. */
export function countedPage(path: string) {
  try {
    const page = decodeURIComponent(storedPath(path)).replace(/(?<=.)\/$/, '');
    return page.includes('\0') ? undefined : page.replace(/^\/tag\/.+/, '/tag');
  } catch {
    return undefined;
  }
}

/** Undefined for what is no site's name. */
export function referringSite(host = '') {
  const name = host.toLowerCase().replace(/^www\./, '');
  return HOST.test(name) ? name : undefined;
}
