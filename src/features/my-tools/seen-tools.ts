import type { Watch } from '#data/my-tools/watch-tools.ts';
import type { Price } from '#domain/price.ts';
import { PERIODS, PRICING_MODELS } from '#domain/tool-fields.ts';
import { bookmarkStore, parseIds } from '#entities/my-tools/bookmark-store.ts';
import { asRecord, storedValue } from '#lib/stored-value.ts';
import { changesSince, toSeen, type Seen } from './changes.ts';

type SeenTools = Record<number, Seen | undefined>;

function parsePrice(value: unknown): Price | null {
  const { amount, currency, period } = asRecord(value);
  if (typeof amount !== 'number' || typeof currency !== 'string' || !/^[A-Z]{3}$/.test(currency)) return null;
  return { amount, currency, period: PERIODS.find((each) => each === period) };
}

function parseSeen(value: unknown): Seen | undefined {
  const { name, url, pricing_model, pricing, price, free_plan, closed, unsafe, at } = asRecord(value);
  if (typeof name !== 'string' || typeof url !== 'string' || typeof at !== 'number') return undefined;
  return {
    name,
    url,
    at,
    pricing_model: PRICING_MODELS.find((model) => model === pricing_model) ?? null,
    pricing: typeof pricing === 'string' ? pricing : null,
    price: parsePrice(price),
    free_plan: typeof free_plan === 'boolean' ? free_plan : null,
    closed: closed === true,
    unsafe: unsafe === true,
  };
}

export const seenTools = storedValue<SeenTools>('watchedTools', (stored) =>
  Object.fromEntries(Object.entries(asRecord(stored)).map(([id, value]) => [id, parseSeen(value)])),
);

/** Each saved tool that the reply covers, with its news. */
export function standings(watch: Watch, saved: number[], seenById: SeenTools) {
  const tools = new Map(watch.tools.map((tool) => [tool.id, tool]));
  const asked = new Set(watch.ids);
  return saved
    .filter((id) => asked.has(id) && !watch.merged?.[id])
    .map((id) => {
      const [tool, seen] = [tools.get(id), seenById[id]];
      // Another tab may have seen, and dismissed, something later than this reply.
      const changes = seen && seen.at <= watch.at ? changesSince(seen, tool) : [];
      return { id, tool, seen, changes, name: tool?.name ?? seen?.name ?? `Tool ${id}` };
    });
}

export type Standing = ReturnType<typeof standings>[number];

/** Takes note of a reply, follows merges, and forgets tools that are no longer saved. News stays until it is `dismissed`. */
export function remember(watch: Watch | undefined, dismissed: number[] = []) {
  const merged = watch?.merged ?? {};
  if (bookmarkStore.get().some((id) => merged[id]))
    bookmarkStore.set(parseIds(bookmarkStore.get().map((id) => merged[id] ?? id)));
  const saved = bookmarkStore.get();
  const before = seenTools.get();
  const next: SeenTools = Object.fromEntries(saved.map((id) => [id, before[id]]));
  if (watch) {
    for (const { id, tool, seen, changes } of standings(watch, saved, before)) {
      if ((seen && seen.at > watch.at) || (changes.length > 0 && !dismissed.includes(id))) continue;
      next[id] = tool ? toSeen(tool, watch.at, seen) : seen && { ...seen, closed: true, at: watch.at };
    }
  }
  if (JSON.stringify(next) !== JSON.stringify(before)) seenTools.set(next);
}
