import type { Alternative } from '#data/tools/types.ts';
import { CompareToggle } from '../compare/compare-toggle.tsx';
import { usePrefetchTool } from '../tools/use-prefetch-tool.ts';
import { AlternativeCard } from './alternative-card.tsx';

function Item({ tool, insteadOf }: { tool: Alternative; insteadOf: Alternative }) {
  return (
    <AlternativeCard tool={tool} insteadOf={insteadOf} {...usePrefetchTool(tool.id)}>
      <CompareToggle tool={tool} className="btn-quiet btn-icon relative -mt-2 -mr-2 self-start" />
    </AlternativeCard>
  );
}

export function AlternativeList({ tools, insteadOf }: { tools: Alternative[]; insteadOf: Alternative }) {
  return (
    <ul
      aria-label="Alternatives"
      className="grid grid-cols-[repeat(auto-fill,minmax(min(20rem,100%),1fr))] gap-3"
    >
      {tools.map((tool) => (
        <Item key={tool.id} tool={tool} insteadOf={insteadOf} />
      ))}
    </ul>
  );
}
