import { hidesStoredCard } from '#domain/safety/tool-check.ts';
import { type Judged, newestSafety } from '../safety/seen-verdicts.ts';
import type { ToolDetail } from '../tools/types.ts';
import { listMirror, sortTools, unlabelled } from './list-mirror.ts';
import { readMirror } from './mirror-storage.ts';
import type { FailedRead } from './outage.ts';
import type { Mirror } from './types.ts';

const RELATED_TOOLS = 6;
const ALTERNATIVES = 24;

/** Without those that have failed a check since the copy was made. */
const shown = <Tool extends Judged>(tools: Tool[]) =>
  tools.filter((tool) => !hidesStoredCard(newestSafety(tool)));

/** A tool that is not in the mirror may still exist, so there is no answer rather than "not found". */
function toolPage({ tools }: Mirror, id: number, most = RELATED_TOOLS): ToolDetail | undefined {
  const tool = tools.find((each) => each.id === id);
  if (!tool) return undefined;
  const peers = tools.filter(
    (each) => each.category_id && each.category_id === tool.category_id && each !== tool,
  );
  return {
    ...tool,
    related: sortTools(shown(peers), 'most_popular').slice(0, most).map(unlabelled),
  };
}

function dataFor(mirror: Mirror, { url, init }: FailedRead, status?: number) {
  const { pathname, searchParams } = new URL(url);
  const args = (
    typeof init?.body === 'string' ? JSON.parse(init.body) : Object.fromEntries(searchParams)
  ) as Record<string, unknown>;

  switch (pathname.split('/').at(-1)) {
    case 'list_tools':
      return listMirror(shown(mirror.tools), args, mirror.overview.categories);
    case 'get_tool':
      return toolPage(mirror, Number(args.p_tool_id));
    case 'get_alternatives': {
      const tool = toolPage(mirror, Number(args.p_tool_id), ALTERNATIVES);
      return tool && { tool, alternatives: tool.related };
    }
    case 'compare_tools': {
      const tools = (args.p_ids as number[]).map((id) => toolPage(mirror, id));
      return tools.includes(undefined) ? undefined : tools;
    }
    case 'get_overview':
      return {
        ...mirror.overview,
        featured: shown(mirror.overview.featured),
        trending: shown(mirror.overview.trending),
      };
    default:
      // The trending shelf reports a server's error itself.
      if (status === 500) return undefined;
      return shown(
        args.p_period === 'month' || args.p_period === 'all'
          ? mirror.trending[args.p_period]
          : mirror.overview.trending,
      );
  }
}

/** The mirror's reply to a read that failed, if it has one. `status` is the server's, if it answered at all. */
export function answerRead(read: FailedRead, status?: number) {
  console.warn(`Could not read ${read.url}: ${status ?? 'no reply'}.`);
  const mirror = readMirror();
  const data = mirror && dataFor(mirror, read, status);
  return data && new Response(JSON.stringify(data));
}
