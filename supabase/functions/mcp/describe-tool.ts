import { type DecidingFacts, plainFacts, priceSummary } from '../_shared/domain/known-facts.ts';
import { LINK_WARNINGS, type LinkWarning } from '../_shared/domain/link-health.ts';
import { formatPrice } from '../_shared/domain/price.ts';
import { factValue, SOURCED_FACTS } from '../_shared/domain/sourced-facts.ts';
import { byField, type SourcedFact, type ToolValues } from '../_shared/domain/tool-fields.ts';
import { toolPath } from '../_shared/domain/tool-path.ts';

/** What is read of `private.tool_card`. */
export interface Card extends DecidingFacts, Pick<ToolValues, 'name' | 'url' | 'description' | 'sponsored'> {
  id: number;
  excerpt: string | null;
  category: string;
  average_rating: number;
  rating_count: number;
  safety: { verdict: 'verified' | 'unchecked' | 'unsafe' };
  discontinued_at?: string | null;
  link?: { problem: LinkWarning | null } | null;
}

/** What is read of `private.tool_detail`. */
export type Detail = Card & ToolValues & { created_at: string; replacements: Card[] };

const UNKNOWN = 'unknown';
const ADDRESS = /\b(https?:\/\/|www\.)[^\s"\\]+/gi;

export const unlessEmpty = <Item>(list: Item[] | undefined) => (list?.length ? list : undefined);

export const prosAndCons = ({ pros, cons }: Detail) => ({ pros: unlessEmpty(pros), cons: unlessEmpty(cons) });

function sourcedFact(tool: Detail, fact: SourcedFact) {
  const value = factValue(tool, fact);
  if (value === undefined) return UNKNOWN;
  const source = tool.sources[fact];
  const {
    entered_on = tool.created_at.slice(0, 10),
    confirmed_on,
    lost_on,
    maker_on,
  } = tool.fact_checks?.[fact] ?? {};
  return {
    value: typeof value === 'object' ? formatPrice(value) : value,
    limits: (fact === 'free_plan' && value && tool.free_plan_limits) || undefined,
    source: source?.url ?? UNKNOWN,
    quote: source?.quote || undefined,
    ...(confirmed_on && source
      ? { confirmed_on }
      : { entered_by_editor_on: maker_on ? undefined : entered_on }),
    confirmed_by_the_maker_on: maker_on,
    unconfirmed_since: lost_on,
  };
}

export const factsOf = (tool: Detail) => ({
  ...byField(SOURCED_FACTS, (fact) => sourcedFact(tool, fact)),
  ...Object.fromEntries(
    plainFacts(tool).map(({ label, text }) => [label.toLowerCase().replaceAll(' ', '_'), text || UNKNOWN]),
  ),
});

function warningOf({ safety, link, discontinued_at }: Card) {
  if (safety.verdict === 'unsafe') return 'Its website failed a safety check.';
  if (discontinued_at) return 'This tool has been discontinued.';
  return link?.problem ? LINK_WARNINGS[link.problem] : undefined;
}

/** A tool in a few fields, and `more`. One that has a warning gives out no address, even within a text. */
export function describeTool(tool: Card, siteUrl: string, more: object = {}) {
  const price = priceSummary(tool);
  const warning = warningOf(tool);
  const listing = {
    name: tool.name,
    description: tool.description || (tool.excerpt ?? undefined),
    category: tool.category,
    price: price ? [price.headline, price.note].filter(Boolean).join('. ') : UNKNOWN,
    // With no visitor's rating, the average is the editor's.
    rating:
      tool.rating_count > 0
        ? { stars: Number(tool.average_rating.toFixed(1)), visitors: tool.rating_count }
        : undefined,
    ...more,
  };
  return {
    id: tool.id,
    ...(warning
      ? (JSON.parse(JSON.stringify(listing).replace(ADDRESS, '[address withheld]')) as object)
      : listing),
    sponsored: tool.sponsored || undefined,
    page: siteUrl + toolPath(tool),
    safety: tool.safety.verdict,
    ...(warning ? { warning } : { website: tool.url }),
  };
}
