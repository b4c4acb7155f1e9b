import { hasFreePlan, isAllFree, isUnconfirmed, type DecidingFacts } from './known-facts.ts';
import { formatPrice } from './price.ts';
import { COMPLIANCE_LABELS, PLATFORM_LABELS, type Platform } from './tool-fields.ts';

export interface Difference {
  text: string;
  /** `plain` is true of the alternative, and not known either way of the tool. */
  kind: 'gain' | 'plain' | 'loss';
}
type YesOrNo = boolean | null | undefined;

const ORDER = ['gain', 'plain', 'loss'];
/** Finer than any currency's smallest coin, and coarser than a subtraction's rounding error. */
const PRICE_STEPS = 1000;

function trait(ours: YesOrNo, theirs: YesOrNo, has: string, lacks: string): Difference[] {
  if (theirs === true && ours !== true) return [{ text: has, kind: ours === false ? 'gain' : 'plain' }];
  return theirs === false && ours === true ? [{ text: lacks, kind: 'loss' }] : [];
}

/** Only in one currency and for one period: a yearly plan is no twelve monthly ones. */
function priceGap({ price: ours }: DecidingFacts, { price: theirs }: DecidingFacts): Difference[] {
  if (!ours?.period || ours.period !== theirs?.period || ours.currency !== theirs.currency) return [];
  const saving = Math.round((ours.amount - theirs.amount) * PRICE_STEPS) / PRICE_STEPS;
  if (saving === 0) return [];
  const gap = formatPrice({
    ...ours,
    amount: Math.abs(saving),
    period: ours.period === 'once' ? null : ours.period,
  });
  return [
    saving > 0 ? { text: `Cheaper by ${gap}`, kind: 'gain' } : { text: `Costs ${gap} more`, kind: 'loss' },
  ];
}

function cost(tool: DecidingFacts, other: DecidingFacts): Difference[] {
  const charges =
    tool.price || (tool.pricing_model && tool.pricing_model !== 'free') || hasFreePlan(tool) === false;
  return isAllFree(other) && charges ? [{ text: 'Entirely free', kind: 'gain' }] : priceGap(tool, other);
}

function platforms({ platforms: ours = [] }: DecidingFacts, { platforms: theirs = [] }: DecidingFacts) {
  if (ours.length === 0 || theirs.length === 0) return [];
  const only = (these: Platform[], those: Platform[], start: string, kind: Difference['kind']) => {
    const names = these.filter((each) => !those.includes(each)).map((each) => PLATFORM_LABELS[each]);
    return names.length > 0 ? [{ text: `${start} ${names.join(', ')}`, kind }] : [];
  };
  return [...only(theirs, ours, 'Adds', 'gain'), ...only(ours, theirs, 'Not listed for', 'loss')];
}

const keepsDataOut = (tool: DecidingFacts) =>
  typeof tool.trains_on_data !== 'boolean' || isUnconfirmed(tool, 'trains_on_data')
    ? undefined
    : !tool.trains_on_data;

/** A vendor that does not state a compliance has not denied it, so this is never a gain or a loss. */
const claims = (tool: DecidingFacts, other: DecidingFacts): Difference[] =>
  (other.compliance ?? [])
    .filter((each) => !isUnconfirmed(other, each) && !tool.compliance?.includes(each))
    .map((each) => ({ text: `States ${COMPLIANCE_LABELS[each]}`, kind: 'plain' }));

/** How `other` differs from `tool`, by known facts alone, the gains first. */
export const toolDifferences = (tool: DecidingFacts, other: DecidingFacts) =>
  [
    ...cost(tool, other),
    ...(isAllFree(other)
      ? []
      : trait(hasFreePlan(tool), hasFreePlan(other), 'Has a free plan', 'No free plan')),
    ...trait(tool.open_source, other.open_source, 'Open source', 'Not open source'),
    ...trait(tool.has_api, other.has_api, 'Has an API', 'No API'),
    ...trait(keepsDataOut(tool), keepsDataOut(other), 'Does not train on your data', 'Trains on your data'),
    ...claims(tool, other),
    ...platforms(tool, other),
  ].toSorted((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));

export const isCheaper = (tool: DecidingFacts, other: DecidingFacts) => cost(tool, other)[0]?.kind === 'gain';
