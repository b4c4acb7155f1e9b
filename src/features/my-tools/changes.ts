import type { WatchedTool } from '#data/my-tools/watch-tools.ts';
import { urlKey } from '#domain/address/url-key.ts';
import { formatPrice } from '#domain/price.ts';
import { PRICING_LABELS } from '#domain/tool-fields.ts';
import { hostOf } from '#lib/format.ts';

/** A saved tool as the visitor last knew it, at the server's time `at`. */
export type Seen = Pick<
  WatchedTool,
  'name' | 'url' | 'pricing_model' | 'pricing' | 'price' | 'free_plan' | 'closed' | 'unsafe'
> & {
  at: number;
};

/** A price that has become unknown is remembered, to compare with the next that is known. */
export function toSeen(tool: WatchedTool, at: number, before?: Seen): Seen {
  const { name, url, closed, unsafe } = tool;
  const pricing_model = tool.pricing_model ?? before?.pricing_model ?? null;
  const price = tool.price ?? before?.price ?? null;
  const free_plan = tool.free_plan ?? before?.free_plan ?? null;
  return {
    name,
    url,
    closed,
    unsafe,
    pricing_model,
    pricing: tool.pricing || before?.pricing || null,
    price,
    free_plan,
    at,
  };
}

const plain = (text: string) =>
  text
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/^ |[ .]+$/g, '');

function move({ url: from }: Seen, { url: to }: WatchedTool) {
  if (urlKey(from) === urlKey(to)) return undefined;
  return hostOf(from) === hostOf(to) ? `Moved to ${to}` : `Moved from ${hostOf(from)} to ${hostOf(to)}.`;
}

/** A price that was unknown and is now filled in has not changed. */
function pricing(seen: Seen, tool: WatchedTool) {
  const price = tool.pricing && plain(seen.pricing ?? '') !== plain(tool.pricing) && `“${tool.pricing}”`;
  if (seen.pricing_model && tool.pricing_model && seen.pricing_model !== tool.pricing_model) {
    const change = `Pricing changed from ${PRICING_LABELS[seen.pricing_model]} to ${PRICING_LABELS[tool.pricing_model]}`;
    return price ? `${change}: ${price}` : `${change}.`;
  }
  return seen.pricing && price && `Pricing changed from “${seen.pricing}” to ${price}`;
}

function startingPrice(seen: Seen, tool: WatchedTool) {
  const [from, to] = [seen.price, tool.price].map((price) => price && formatPrice(price));
  return from && to && from !== to && `The starting price changed from ${from} to ${to}.`;
}

/** What has happened to a tool since it was seen, in sentences. With no `tool`, it has been removed. */
export function changesSince(seen: Seen, tool: WatchedTool | undefined): string[] {
  if (!tool) return seen.closed ? [] : ['Removed from the directory.'];
  return [
    tool.closed && !seen.closed && 'Discontinued.',
    tool.unsafe && !seen.unsafe && 'Its link now fails our safety check.',
    move(seen, tool),
    pricing(seen, tool),
    startingPrice(seen, tool),
    seen.free_plan && tool.free_plan === false && 'Its free plan has ended.',
    seen.free_plan === false && tool.free_plan && 'It now has a free plan.',
  ].flatMap((change) => change || []);
}
