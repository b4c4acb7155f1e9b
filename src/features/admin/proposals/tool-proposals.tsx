import { StatusBadge } from '#components/admin/status-badge.tsx';
import { Button } from '#components/button.tsx';
import { ToolLogo } from '#components/tool-logo.tsx';
import type { ProposedTool } from '#data/proposals/types.ts';
import { isSuggestion } from '#entities/proposals/subjects.ts';
import { ProposalRow } from './proposal-row.tsx';
import { acceptableIds, canPublish, type Review } from './use-review.ts';

export function ToolProposals({ tool, review }: { tool: ProposedTool; review: Review }) {
  const count = acceptableIds([tool]).length;
  return (
    <li aria-label={tool.name} className="panel overflow-hidden">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2 border-b py-2 pr-2 pl-4">
        <ToolLogo tool={tool} className="size-6 text-xs" />
        <div className="flex min-w-0 flex-1 basis-48 items-center gap-3">
          <h3 className="shrink-0 truncate text-sm font-semibold max-w-full">
            <a href={tool.url} target="_blank" rel="noopener noreferrer" className="hover:underline">
              {tool.name}
            </a>
          </h3>
          {tool.is_draft && <StatusBadge>{tool.publish_on ? 'Scheduled' : 'Draft'}</StatusBadge>}
          <p className="truncate text-xs text-muted max-md:hidden">{tool.description}</p>
        </div>
        <div className="flex gap-1.5">
          {count > 0 && (
            <Button className="btn-sm" onClick={() => review.acceptTool(tool)}>
              {tool.proposals.some(isSuggestion)
                ? `Accept the ${count} found`
                : `Accept ${count > 1 ? `these ${count}` : ''}`}
            </Button>
          )}
          {canPublish(tool) && (
            <Button className="btn-sm" onClick={() => review.acceptTool(tool, true)}>
              Accept and publish
            </Button>
          )}
        </div>
      </div>
      <ul className="divide-y divide-line/50">
        {tool.proposals.map((proposal) => (
          <ProposalRow key={proposal.id} row={{ tool, proposal }} review={review} />
        ))}
      </ul>
    </li>
  );
}
