import type { ReactNode } from 'react';
import { COMPLIANCE_ROW, statedFacts } from '#domain/sourced-facts.ts';
import { TOOL_FIELDS } from '#domain/tool-fields.ts';
import { Evidence, type SourcedTool } from './evidence.tsx';
import { orUnknown } from './facts.tsx';

const { starting_price, free_plan, trains_on_data } = TOOL_FIELDS;

function row(tool: SourcedTool, label: string) {
  const facts = statedFacts(tool).filter((each) => each.label === label);
  return orUnknown(
    facts.length > 0 &&
      facts.map(({ fact, text }) => (
        <span key={fact} className="block not-first:mt-3">
          <span className="font-medium text-ink">{text}</span>
          <Evidence tool={tool} fact={fact} />
        </span>
      )),
  );
}

/** By label, each with its evidence. */
export const SOURCED_ROWS: Record<string, (tool: SourcedTool) => ReactNode> = Object.fromEntries(
  [starting_price.label, free_plan.label, trains_on_data.label, COMPLIANCE_ROW].map((label) => [
    label,
    (tool: SourcedTool) => row(tool, label),
  ]),
);
