import { formatPrice, type Price } from './price.ts';
import type { FactChecks } from './sourced-facts.ts';
import {
  fieldOf,
  PRICING_LABELS,
  FACT_FIELDS,
  type FactName,
  type SourcedFact,
  type ToolValues,
} from './tool-fields.ts';

/** What tools are told apart by. A copy that an older release has stored lacks some of it. */
export interface DecidingFacts extends Partial<
  Pick<
    ToolValues,
    'pricing_model' | 'open_source' | 'has_api' | 'platforms' | 'trains_on_data' | 'compliance'
  >
> {
  /** The starting price, unless its source has stopped confirming it. */
  price?: Price | null;
  has_free_plan?: boolean | null;
  fact_checks?: FactChecks;
}

/** Its source no longer says so. */
export const isUnconfirmed = (tool: DecidingFacts, fact: SourcedFact) =>
  Boolean(tool.fact_checks?.[fact]?.lost_on);

/** Undefined if it is unknown. */
export function hasFreePlan(tool: DecidingFacts) {
  if (isUnconfirmed(tool, 'free_plan')) return undefined;
  const { has_free_plan: stated, pricing_model: model } = tool;
  return stated ?? (model ? model === 'free' || model === 'freemium' : undefined);
}

export const isAllFree = (tool: DecidingFacts) =>
  tool.pricing_model === 'free' && !tool.price && hasFreePlan(tool) === true;

/** What it costs, in a few words and a note. Undefined if nothing is known. */
export function priceSummary(tool: DecidingFacts): { headline: string; note?: string } | undefined {
  const { price, pricing_model: model } = tool;
  const isFree = hasFreePlan(tool);
  if (isAllFree(tool)) return { headline: PRICING_LABELS.free };
  if (isFree) {
    if (price) return { headline: 'Free plan', note: `Paid from ${formatPrice(price)}` };
    return { headline: 'Free plan', note: model ? 'Paid plans too' : undefined };
  }
  const isTrial = model === 'trial';
  const note = isFree === false ? 'No free plan' : undefined;
  if (price) return { headline: `From ${formatPrice(price)}`, note: isTrial ? PRICING_LABELS.trial : note };
  if (isTrial) return { headline: PRICING_LABELS.trial, note };
  return note || model === 'paid' ? { headline: PRICING_LABELS.paid, note } : undefined;
}

export function priceLine(tool: DecidingFacts) {
  const price = priceSummary(tool);
  return price && [price.headline, price.note ?? []].flat().join(' · ');
}

/** For a tool's own page, which says so when nothing is known. */
export function priceHeadline(tool: DecidingFacts & { pricing: string | null }) {
  const isBelow = tool.pricing || isUnconfirmed(tool, 'starting_price') || isUnconfirmed(tool, 'free_plan');
  return priceSummary(tool) ?? { headline: 'Pricing', note: isBelow ? 'See below' : 'Unknown so far' };
}

const YES_OR_NO: Record<string, string> = { true: 'Yes', false: 'No' };

/** Empty if it is unknown. */
export function factText(tool: Partial<Pick<ToolValues, FactName>>, name: FactName) {
  const { options = YES_OR_NO } = fieldOf(name);
  return [tool[name] ?? []]
    .flat()
    .map((value) => options[String(value)])
    .join(', ');
}

/** The facts that need no source, but for the pricing model, which `priceSummary` tells. */
export const plainFacts = (tool: Partial<Pick<ToolValues, FactName>>) =>
  FACT_FIELDS.filter((name) => !fieldOf(name).isSourced && name !== 'pricing_model').map((name) => ({
    label: fieldOf(name).label,
    text: factText(tool, name),
  }));
