import {
  FILE_MANIFEST,
  INDEX_PAGE,
  isGeneratedText,
  isHostSetting,
  type SiteFiles,
} from '../_shared/domain/site-files.ts';
import type { Dependencies } from '../_shared/server/dependencies.ts';
import { HttpError } from '../_shared/server/http.ts';
import { outsideScripts, scriptHash } from '../_shared/server/site-files/describe-file.ts';
import { MAX_SITE_FILES, readManifest } from '../_shared/server/site-files/manifest.ts';
import { fetchFile } from './fetch-file.ts';
import { pageReferences } from './references.ts';

export type Survey = Awaited<ReturnType<typeof survey>>;

export const isScanned = (path: string) => !isGeneratedText(path) && !isHostSetting(path);

/** A drawn page is large, and the home page links to dozens of each kind. */
const PAGES_OF_A_KIND = 4;

function someOf(pages: string[]) {
  const counts = new Map<string | undefined, number>();
  return [...new Set(pages)].filter((path) => {
    const kind = path.split('/')[1];
    const before = counts.get(kind) ?? 0;
    counts.set(kind, before + 1);
    return before < PAGES_OF_A_KIND;
  });
}

async function fetchIndex(origin: string, deadline: AbortSignal) {
  const index = await fetchFile(origin, INDEX_PAGE, deadline);
  if (index.outcome === 'read') return index.body;
  const message =
    index.outcome === 'elsewhere'
      ? `${origin} redirects to ${index.address.slice(0, 200)}. If that is your site, set TOOLATLAS_SITE_URL to it.`
      : `The home page of ${origin} could not be read.`;
  throw new HttpError(424, 'site_unreadable', message);
}

/**
 * What there is to check. The manifest gives the first baseline; after that it only adds paths to look at, and its
 * hashes count for nothing.
 */
export async function survey(origin: string, deadline: AbortSignal, { rpc }: Dependencies) {
  const [index, manifest] = await Promise.all([
    fetchIndex(origin, deadline),
    fetchFile(origin, FILE_MANIFEST, deadline),
  ]);
  const listed = manifest.outcome === 'read' ? readManifest(manifest.body) : undefined;

  let known = await rpc<SiteFiles>('admin_site_files');
  if (known.baseline.length === 0) {
    if (!listed)
      throw new HttpError(424, 'no_manifest', `${origin}${FILE_MANIFEST} is missing. Deploy a new build.`);
    await rpc('start_site_baseline', { p_files: listed });
    known = await rpc<SiteFiles>('admin_site_files');
  }

  const baseline = new Map(known.baseline.map((file) => [file.file_path, file]));
  const outside = outsideScripts(index, origin).slice(0, MAX_SITE_FILES);
  const { files, pages } = pageReferences(index, origin, '/');
  const paths = new Set([
    INDEX_PAGE,
    FILE_MANIFEST,
    '/app.html',
    '/404.html',
    ...baseline.keys(),
    ...known.changes.map((change) => change.file_path),
    ...[...(listed ?? []), ...outside].map((file) => file.path),
    ...[...files, ...someOf(pages)].slice(0, MAX_SITE_FILES),
  ]);

  return {
    origin,
    deadline,
    baseline,
    outside,
    index: { seen: scriptHash(index), baseline: baseline.get(INDEX_PAGE)?.file_hash },
    paths: [...paths]
      .filter((path) => isScanned(path) && baseline.get(path)?.is_monitored !== false)
      .toSorted(),
  };
}
