import type { ReactNode } from 'react';
import { formatPrice } from '#domain/price.ts';
import { priceOf } from '#domain/sourced-facts.ts';
import { COMPLIANCE_LABELS, type SourcedFact } from '#domain/tool-fields.ts';
import { Evidence, type SourcedTool } from './evidence.tsx';
import { orUnknown } from './facts.tsx';

function stated(tool: SourcedTool, fact: SourcedFact, value: string) {
  return (
    <span key={fact} className="block not-first:mt-3">
      <span className="font-medium text-ink">{value}</span>
      <Evidence tool={tool} fact={fact} />
    </span>
  );
}

function yesOrNo(tool: SourcedTool, fact: 'free_plan' | 'trains_on_data', ifYes?: string | null) {
  const value = tool[fact];
  const yes = ifYes ? `Yes: ${ifYes}` : 'Yes';
  return orUnknown(typeof value === 'boolean' && stated(tool, fact, value ? yes : 'No'));
}

export const COMPLIANCE_ROW = 'Compliance, as the vendor states it';

/** By label, each with its evidence. Worded once, for a tool's page and for a comparison. */
export const SOURCED_ROWS: Record<string, (tool: SourcedTool) => ReactNode> = {
  'Starting price': (tool) => {
    const price = priceOf(tool);
    return orUnknown(price && stated(tool, 'starting_price', formatPrice(price)));
  },
  'Free plan': (tool) => yesOrNo(tool, 'free_plan', tool.free_plan_limits),
  'Trains on your data': (tool) => yesOrNo(tool, 'trains_on_data'),
  [COMPLIANCE_ROW]: (tool) =>
    orUnknown(
      tool.compliance?.length > 0 &&
        tool.compliance.map((each) => stated(tool, each, COMPLIANCE_LABELS[each])),
    ),
};
