import { PostgrestClient } from '@supabase/postgrest-js';
import { FEWEST_TO_INDEX } from '#config/page-titles.ts';
import type { SavedSite, SiteConfig } from '#config/site-config.ts';
import type { Collection, CollectionSummary } from '#data/collections/types.ts';
import type { Database, Tables } from '#data/database.types.ts';
import type { Overview } from '#data/directory/get-overview.ts';
import type { ComparedTool } from '#data/tools/compare-tools.ts';
import type { Alternatives } from '#data/tools/get-alternatives.ts';
import type { ToolDetail, ToolList } from '#data/tools/types.ts';
import type { DirectorySummary, IndexedTool, ListedTool } from '#prerender/types.ts';

const CATALOGUE_TIMEOUT_MS = 30_000;
/** The most that `get_tool_index` or a table gives at once. */
const TOOLS_PER_READ = 1000;

type DatedTool = Pick<Tables<'tools'>, 'id' | 'name' | 'created_at' | 'updated_at'> & { peers: number };
type Reply = PromiseLike<{ data: unknown; error: { message: string; code: string } | null }>;

export type Catalogue = ReturnType<typeof openCatalogue>;

async function read<Data>(reply: Reply) {
  const { data, error } = await reply;
  if (error) throw new Error(error.message);
  return data as Data;
}

/** Undefined if it does not exist, or is a draft. */
async function readIfAny<Data>(reply: Reply) {
  const settled = await reply;
  return settled.error?.code === 'PT404' ? undefined : read<Data>(Promise.resolve(settled));
}

/** Skips to a place once, then goes on from the last id, so that a tool removed meanwhile hides no other. */
async function readInOrder<Tool extends { id: number }>(
  skip: number,
  count: number,
  ask: (afterId: number, skip: number, limit: number) => Reply,
) {
  const tools: Tool[] = [];
  while (tools.length < count) {
    const limit = Math.min(TOOLS_PER_READ, count - tools.length);
    const last = tools.at(-1);
    const batch = await read<Tool[]>(ask(last?.id ?? 0, last ? 0 : skip, limit));
    tools.push(...batch);
    if (batch.length < limit) break;
  }
  return tools;
}

/** Reads with the publishable key, so a page can hold nothing that a visitor could not ask for. */
export function openCatalogue(
  { supabaseUrl, publishableKey }: Pick<SiteConfig, 'supabaseUrl' | 'publishableKey'>,
  send: typeof fetch = fetch,
) {
  const headers = { apikey: publishableKey, 'accept-encoding': 'br, gzip' };
  const rest = new PostgrestClient<Database>(`${supabaseUrl}/rest/v1`, {
    headers,
    fetch: send,
    timeout: CATALOGUE_TIMEOUT_MS,
    retry: false,
  });

  return {
    site: () => read<SavedSite>(rest.rpc('get_site')),
    summary: () => read<DirectorySummary>(rest.rpc('get_directory_summary', { p_brief: true })),
    overview: () => read<Overview>(rest.rpc('get_overview')),
    /** The first page, in the app's first order. */
    list: (only: { p_category_id?: number; p_tag?: string } = {}) =>
      read<ToolList>(rest.rpc('list_tools', { ...only, p_sort: 'most_rated' })),
    newest: () => read<ListedTool[]>(rest.rpc('get_newest_tools')),
    compared: (ids: number[]) => read<ComparedTool[]>(rest.rpc('compare_tools', { p_ids: ids })),
    tool: (id: number) => readIfAny<ToolDetail>(rest.rpc('get_tool', { p_tool_id: id })),
    alternatives: (id: number) => readIfAny<Alternatives>(rest.rpc('get_alternatives', { p_tool_id: id })),
    collection: (slug: string) => readIfAny<Collection>(rest.rpc('get_collection', { p_slug: slug })),
    collections: () => read<CollectionSummary[]>(rest.rpc('list_collections')),
    /** Those whose pages are not thin, the commonest first. */
    tags: (count: number) =>
      read<string[]>(rest.rpc('get_common_tags', { p_fewest: FEWEST_TO_INDEX, p_limit: count })),

    index: (skip: number, count: number) =>
      readInOrder<IndexedTool>(skip, count, (p_after_id, p_skip, p_limit) =>
        rest.rpc('get_tool_index', { p_after_id, p_skip, p_limit }),
      ),
    /** Those that are not thin, without their texts, which are most of the bytes. */
    described: (skip: number, count: number) =>
      readInOrder<DatedTool>(skip, count, (p_after_id, p_skip, p_limit) =>
        rest.rpc('get_sitemap_tools', { p_after_id, p_skip, p_limit }),
      ),
    describedCount: () => read<number>(rest.rpc('count_sitemap_tools')),
    listed: () =>
      readInOrder<{ id: number; popularity: number }>(0, Infinity, (afterId, _skip, limit) =>
        rest
          .from('tools')
          .select('id, popularity')
          .eq('listed', true)
          .gt('id', afterId)
          .order('id')
          .limit(limit),
      ),

    /** Unread, since it can be megabytes of JSON. */
    async offlineCopy() {
      const signal = AbortSignal.timeout(CATALOGUE_TIMEOUT_MS);
      const reply = await send(`${supabaseUrl}/rest/v1/rpc/get_mirror_copy`, { headers, signal });
      if (!reply.ok) throw new Error(await reply.text());
      return reply;
    },
  };
}
