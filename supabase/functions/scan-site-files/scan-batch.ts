import type { ScanStep, SeenFile } from '../_shared/domain/site-files.ts';
import { toolPath } from '../_shared/domain/tool-path.ts';
import type { Dependencies } from '../_shared/server/dependencies.ts';
import {
  describeFile,
  fileType,
  isOtherPage,
  judgePage,
  scriptHash,
  sha256,
} from '../_shared/server/site-files/describe-file.ts';
import { fetchFile, MAX_FILE_BYTES } from './fetch-file.ts';
import { importedFiles, pageReferences } from './references.ts';
import { isScanned, survey, type Survey } from './survey.ts';

/** A hosted function has 2 s of processor time. */
const BATCH = { paths: 60, withReferences: 120, atOnce: 6, timeoutMs: 30_000 };

/** The file as the site serves it, and the files that it brings in if it has changed. Undefined if unreadable. */
async function inspect(
  path: string,
  site: Survey,
): Promise<{ file: SeenFile; references?: string[] } | undefined> {
  const absent = { file: { path, hash: null } };
  if (!path.startsWith('/')) return { file: site.outside.find((each) => each.path === path) ?? absent.file };

  const known = site.baseline.get(path);
  const reply = await fetchFile(site.origin, path, site.deadline);
  if (reply.outcome === 'elsewhere') {
    return { file: { path, hash: sha256(reply.address), size: 0, type: 'SUSPICIOUS' } };
  }
  if (reply.outcome !== 'read') return reply.outcome === 'absent' ? absent : undefined;

  const { body, isHtml } = reply;
  const isCut = body.length > MAX_FILE_BYTES;
  if (isCut && known && known.file_size > MAX_FILE_BYTES) return undefined;
  // Whatever follows the cut is unseen, so such a file never passes as unchanged.
  if (isCut) return { file: { path, hash: sha256(body), size: body.length, type: fileType(path) } };

  const file: SeenFile = describeFile(path, body);
  if (file.hash === known?.file_hash) return { file };
  if (file.type === 'PAGE') {
    const judged = isOtherPage(path) && !known ? judgePage(file, site.index) : file;
    return { file: judged, references: judged.hash ? pageReferences(body, site.origin, path).files : [] };
  }
  // A host answers for a missing file with the app.
  if (isHtml && Object.values(site.index).includes(scriptHash(body))) return absent;
  const hasImports = file.type === 'SCRIPT' || file.type === 'STYLE';
  return { file, references: hasImports ? importedFiles(body, site.origin, path) : [] };
}

async function sampleToolPages(dependencies: Dependencies) {
  const p_ids = await dependencies.rpc<number[]>('sample_tool_ids');
  const tools = await dependencies.rpc<{ id: number; name: string }[]>('get_mirror_tools', { p_ids });
  return tools.flatMap((tool) => [`${toolPath(tool)}.html`, `/tool/${tool.id}.html`]);
}

/** Checks the next paths in order after `after`, and records how they differ from the baseline. */
export async function scanBatch(
  origin: string,
  after: string,
  dependencies: Dependencies,
): Promise<ScanStep> {
  const site = await survey(origin, AbortSignal.timeout(BATCH.timeoutMs), dependencies);
  const remaining = site.paths.filter((path) => path > after);
  const queue = remaining.slice(0, BATCH.paths);
  const next = remaining.length > BATCH.paths ? (queue.at(-1) ?? null) : null;

  const planned = new Set(site.paths);
  let room = BATCH.withReferences - queue.length;
  function add(paths: string[]) {
    for (const path of paths) {
      if (planned.has(path) || !isScanned(path) || room-- <= 0) continue;
      planned.add(path);
      queue.push(path);
    }
  }
  if (after === '') add(await sampleToolPages(dependencies));

  const files: SeenFile[] = [];
  const unreadable: string[] = [];
  async function work() {
    for (let path = queue.shift(); path; path = queue.shift()) {
      const result = await inspect(path, site);
      if (result) files.push(result.file);
      else unreadable.push(path);
      add(result?.references ?? []);
    }
  }
  await Promise.all(Array.from({ length: BATCH.atOnce }, work));

  await dependencies.rpc('record_site_files', { p_files: files, p_found_by: 'scan' });
  return { checked: files.length, unreadable, next };
}
