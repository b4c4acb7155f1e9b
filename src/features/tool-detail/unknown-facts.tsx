import type { ToolDetail } from '#data/tools/types.ts';
import { hasFreePlan, isAllFree, plainFacts } from '#domain/known-facts.ts';
import { factValue } from '#domain/sourced-facts.ts';
import { TOOL_FIELDS } from '#domain/tool-fields.ts';
import { SidePanel } from './side-panel.tsx';

/** Names the gaps once, so that no silence is taken for a "no". */
export function UnknownFacts({ tool }: { tool: ToolDetail }) {
  const isMissing = {
    starting_price: !factValue(tool, 'starting_price') && !isAllFree(tool),
    free_plan: (factValue(tool, 'free_plan') ?? hasFreePlan(tool)) === undefined,
    trains_on_data: factValue(tool, 'trains_on_data') === undefined,
    compliance: !tool.compliance?.length,
  };
  const labels = [
    ...Object.entries(isMissing).flatMap(([name, missing]) =>
      missing ? TOOL_FIELDS[name as keyof typeof isMissing].label : [],
    ),
    ...plainFacts(tool).flatMap(({ label, text }) => (text ? [] : label)),
  ];
  return (
    labels.length > 0 && (
      <SidePanel title="Unknown so far">
        <p className="text-sm text-muted">{labels.join(' · ')}</p>
      </SidePanel>
    )
  );
}
