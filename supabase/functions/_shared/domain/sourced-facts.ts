import { formatPrice, type Price } from './price.ts';
import { COMPLIANCE_LABELS, type SourcedFact, TOOL_FIELDS, type ToolValues } from './tool-fields.ts';

export const SOURCED_FACT_LABELS: Record<SourcedFact, string> = {
  starting_price: TOOL_FIELDS.starting_price.label,
  free_plan: TOOL_FIELDS.free_plan.label,
  trains_on_data: TOOL_FIELDS.trains_on_data.label,
  ...COMPLIANCE_LABELS,
};
export const SOURCED_FACTS = Object.keys(SOURCED_FACT_LABELS) as SourcedFact[];

/** `tools.fact_checks`. A fact that has no entry has been as it is since its tool was added. */
export type FactChecks = Partial<
  Record<SourcedFact, { entered_on?: string; confirmed_on?: string; lost_on?: string; maker_on?: string }>
>;

/** A copy that was stored before these fields existed lacks them. */
export type SourcedValues = Partial<
  Pick<
    ToolValues,
    | 'free_plan_limits'
    | 'starting_price'
    | 'price_currency'
    | 'price_period'
    | 'free_plan'
    | 'trains_on_data'
    | 'compliance'
  >
>;

export const priceOf = ({ starting_price, price_currency, price_period }: SourcedValues): Price | undefined =>
  starting_price && price_currency
    ? { amount: starting_price, currency: price_currency, period: price_period }
    : undefined;

/** Undefined if it is unknown. A vendor that does not state a compliance has not denied it. */
export function factValue(tool: SourcedValues, fact: SourcedFact): Price | boolean | undefined {
  if (fact === 'starting_price') return priceOf(tool);
  if (fact === 'free_plan' || fact === 'trains_on_data') return tool[fact] ?? undefined;
  return tool.compliance?.includes(fact) || undefined;
}

export const COMPLIANCE_ROW = 'Compliance, as the vendor states it';

export interface StatedFact {
  fact: SourcedFact;
  label: string;
  text: string;
}

/** Those of these facts that are known, in words. */
export const statedFacts = (tool: SourcedValues, facts = SOURCED_FACTS): StatedFact[] =>
  facts.flatMap((fact) => {
    const value = factValue(tool, fact);
    const label = SOURCED_FACT_LABELS[fact];
    if (value === undefined) return [];
    if (typeof value === 'object') return { fact, label, text: formatPrice(value) };
    if (fact in COMPLIANCE_LABELS) return { fact, label: COMPLIANCE_ROW, text: label };
    const limits = fact === 'free_plan' && tool.free_plan_limits;
    return { fact, label, text: value ? `Yes${limits ? `: ${limits}` : ''}` : 'No' };
  });
