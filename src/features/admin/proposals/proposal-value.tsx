import { Button } from '#components/button.tsx';
import { Screenshot } from '#components/screenshot.tsx';
import { ToolLogo } from '#components/tool-logo.tsx';
import type { Proposal, ProposedTool } from '#data/proposals/types.ts';
import { wordsFor } from '#entities/proposals/subjects.ts';
import { cx } from '#lib/cx.ts';

interface ProposalValueProps {
  tool: ProposedTool;
  proposal: Proposal;
  onChoose: (categoryId: number) => void;
}

export function ProposalValue({ tool, proposal, onChoose }: ProposalValueProps) {
  if (proposal.subject === 'category') {
    return (
      <div className="flex flex-wrap gap-1.5">
        {proposal.value.map(({ id, name }, place) => (
          <Button
            key={id}
            className={cx('btn-sm', place === 0 && 'border-accent')}
            onClick={() => onChoose(id)}
          >
            <kbd aria-hidden>{place + 1}</kbd> {name}
          </Button>
        ))}
        {proposal.value.length === 0 && (
          <span className="text-muted">No suggestion. Edit it to choose one.</span>
        )}
      </div>
    );
  }
  if (proposal.subject === 'logo' || proposal.subject === 'image') {
    return (
      <div className="flex items-center gap-3">
        {proposal.subject === 'logo' && (
          <ToolLogo tool={{ ...tool, logo: proposal.value }} className="size-8" />
        )}
        {proposal.subject === 'image' && (
          <Screenshot address={proposal.value} alt="" className="w-28 shrink-0 rounded-box" />
        )}
        <span className="min-w-0 truncate text-xs text-muted">{proposal.value}</span>
      </div>
    );
  }
  const now = proposal.replaces === null ? undefined : wordsFor(proposal.replaces);
  const proposed = wordsFor(proposal.value);
  return (
    <p className="wrap-anywhere">
      {now !== undefined && now !== proposed && (
        <>
          <span className="sr-only">Now </span>
          <del className="text-muted">{now}</del>{' '}
          <span aria-label="proposed" role="img">
            →
          </span>{' '}
        </>
      )}
      <span className={cx(proposal.quote !== null && 'font-semibold')}>{proposed}</span>
      {now === proposed && (
        <span className="text-xs text-muted">
          {proposal.source_url ? ' As listed, with this source.' : ' As listed.'}
        </span>
      )}
    </p>
  );
}
