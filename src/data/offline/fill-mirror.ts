import { MIRROR } from '#config/limits.ts';
import { batches } from '#lib/batches.ts';
import { BUILD } from '#lib/build.ts';
import { DAY_MS } from '#lib/utc-day.ts';
import type { Overview } from '../directory/get-overview.ts';
import { rpc } from '../rest-client.ts';
import { unlabelled } from './list-mirror.ts';
import { fitting, readMirror, writeMirror } from './mirror-storage.ts';
import { fetchSiteCopy } from './site-copy.ts';
import type { Mirror, MirrorChanges, MirrorTool, SiteCopy } from './types.ts';

/** Counters and ratings are no change to a tool, so the whole copy is taken again when they are this old. */
const FIGURES_FRESH_MS = DAY_MS;
/** Past this, one newer copy for the site's cache costs less than every visitor fetching the changes. */
const MANY_CHANGES = 15;

const idsOf = (tools: { id: number }[]) => tools.map(({ id }) => id);
const isWithin = (ms: number, time = 0) => Math.abs(Date.now() - time) < ms;

async function fetchTools(ids: number[]) {
  const tools: MirrorTool[] = [];
  for (const p_ids of batches(ids, MIRROR.toolsPerRequest)) {
    if (fitting(tools).length < tools.length) break;
    tools.push(...(await rpc<MirrorTool[]>('get_mirror_tools', { p_ids })));
  }
  return tools;
}

/** With no copy, every popular tool is missing. */
async function compare(copy: Omit<SiteCopy, 'made_at'> = { tools: [], tool_count: 0 }) {
  const changes = await rpc<MirrorChanges>('get_mirror_changes', {
    p_stamps: Object.fromEntries(copy.tools.map(({ id, stamp = '' }) => [id, stamp])),
    p_fill: copy.tools.length >= copy.tool_count,
  });
  return { ...changes, held: copy.tools, count: changes.stale_ids.length + changes.missing_ids.length };
}

/** The best start there is: the browser's own copy, the site's, a newer one of the site's, or nothing. */
async function chooseCopy(mirror: Mirror | undefined) {
  if (mirror?.build === BUILD && isWithin(FIGURES_FRESH_MS, mirror.copiedAt)) {
    const own = await compare({ tools: mirror.tools, tool_count: mirror.overview.tool_count });
    if (own.count <= MANY_CHANGES) return { ...own, copiedAt: mirror.copiedAt };
  }
  const copy = await fetchSiteCopy();
  const first = await compare(copy);
  const newer = copy && first.count > MANY_CHANGES ? await fetchSiteCopy({ isOutdated: true }) : undefined;
  const chosen = newer && newer.made_at !== copy?.made_at ? await compare(newer) : first;
  return { ...chosen, copiedAt: Date.now() };
}

async function renew(mirror: Mirror | undefined, bookmarks: number[], overview: Overview) {
  const { held, stale_ids, missing_ids, sponsor_ids, trending_ids, copiedAt } = await chooseCopy(mirror);
  const shelved = [
    ...idsOf(overview.featured),
    ...idsOf(overview.trending),
    ...trending_ids.month,
    ...trending_ids.all,
  ];
  const ids = [...new Set([...bookmarks, ...sponsor_ids, ...shelved, ...idsOf(held), ...missing_ids])];

  const byId = new Map(held.map((tool) => [tool.id, tool]));
  for (const id of stale_ids) byId.delete(id);
  for (const tool of await fetchTools(ids.filter((id) => !byId.has(id)))) byId.set(tool.id, tool);
  const find = (wanted: number[]) => wanted.flatMap((id) => byId.get(id) ?? []);
  const tools = find(ids);
  const trending = {
    month: find(trending_ids.month).map(unlabelled),
    all: find(trending_ids.all).map(unlabelled),
  };
  writeMirror({ build: BUILD, savedAt: Date.now(), copiedAt, bookmarks, overview, trending, tools });
}

async function addBookmarks(mirror: Mirror, bookmarks: number[]) {
  const known = new Set([...mirror.bookmarks, ...idsOf(mirror.tools)]);
  const missing = bookmarks.filter((id) => !known.has(id));
  if (missing.length === 0) return;
  const isSaved = ({ id }: MirrorTool) => Number(bookmarks.includes(id));
  const tools = [...mirror.tools, ...(await fetchTools(missing))].toSorted((a, b) => isSaved(b) - isSaved(a));
  writeMirror({ ...mirror, bookmarks, tools });
}

function isCurrent({ build, savedAt, overview, tools }: Mirror, toolCount: number) {
  // A mirror that is partial anyway is not compared again for every new tool.
  const hasLostCount = tools.length >= overview.tool_count && toolCount !== overview.tool_count;
  return build === BUILD && isWithin(MIRROR.freshMs, savedAt) && !hasLostCount;
}

let last = Promise.resolve();

/** Brings the mirror up to date, which mostly takes no request. `overview` is the server's latest. */
export function fillMirror(bookmarks: number[], overview: Overview) {
  last = last
    .then(() => {
      const mirror = readMirror();
      return mirror && isCurrent(mirror, overview.tool_count)
        ? addBookmarks(mirror, bookmarks)
        : renew(mirror, bookmarks, overview);
    })
    .catch((error: unknown) => console.warn('Could not cache the tools.', error));
  return last;
}
