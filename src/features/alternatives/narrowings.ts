import type { Alternative } from '#data/tools/types.ts';
import { hasFreePlan } from '#domain/known-facts.ts';
import { isCheaper } from '#domain/tool-differences.ts';

/** Each with the alternatives that are known to pass it. `name` is its `?only=`. */
export const narrowingsOf = (tool: Alternative, all: Alternative[]) => [
  { name: '', label: 'All', tools: all },
  { name: 'free', label: 'Free', tools: all.filter(hasFreePlan) },
  { name: 'open-source', label: 'Open source', tools: all.filter((each) => each.open_source) },
  { name: 'cheaper', label: 'Cheaper', tools: all.filter((each) => isCheaper(tool, each)) },
];
