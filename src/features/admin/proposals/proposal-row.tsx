import { Check, Pencil, X } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { IconButton } from '#components/admin/icon-button.tsx';
import { ProposalSource } from '#entities/proposals/proposal-source.tsx';
import { isSuggestion, SUBJECT_LABELS } from '#entities/proposals/subjects.ts';
import { isEditable } from '#entities/proposals/edited-value.ts';
import { ProposalEditor } from './proposal-editor.tsx';
import { ProposalValue } from './proposal-value.tsx';
import type { Review, Row } from './use-review.ts';

interface ProposalRowProps {
  row: Row;
  review: Review;
  /** In a list of one subject, the row names its tool. */
  namesTool?: boolean;
}

export function ProposalRow({ row, review, namesTool }: ProposalRowProps) {
  const { tool, proposal } = row;
  const element = useRef<HTMLLIElement>(null);
  const isCurrent = review.current?.proposal.id === proposal.id;
  const isEditing = isCurrent && review.isEditing;
  const takesFocus = isCurrent && review.hasMoved && !isEditing;
  useEffect(() => {
    if (!takesFocus) return;
    element.current?.focus({ preventScroll: true });
    element.current?.scrollIntoView({ block: 'nearest' });
  }, [takesFocus]);

  const label = SUBJECT_LABELS[proposal.subject];
  const name = `${label} of ${tool.name}`;
  const hasSource =
    proposal.quote !== null || isSuggestion(proposal) || ['model', 'duplicate'].includes(proposal.origin);
  return (
    <li
      ref={element}
      tabIndex={-1}
      aria-label={name}
      aria-current={isCurrent}
      className="grid scroll-my-32 grid-cols-[minmax(0,1fr)_auto] items-center gap-x-4 gap-y-1 border-l-2 border-l-transparent py-1.5 pr-2 pl-3.5 text-sm outline-none aria-[current=true]:border-l-accent aria-[current=true]:bg-accent/10 md:grid-cols-[auto_1fr_auto]"
    >
      {namesTool ? (
        <div className="min-w-0 md:w-56">
          <a
            href={tool.url}
            target="_blank"
            rel="noopener noreferrer"
            className="block truncate font-medium hover:underline"
          >
            {tool.name}
          </a>
          {proposal.subject === 'category' && (
            <p className="line-clamp-2 text-xs text-muted">{tool.description || tool.proposed_description}</p>
          )}
        </div>
      ) : (
        <span className="text-xs text-muted md:w-30">{label}</span>
      )}
      <div className="grid min-w-0 auto-cols-fr grid-cols-1 items-center gap-x-4 gap-y-1 max-md:order-last max-md:col-span-2 lg:grid-flow-col">
        {isEditing ? (
          <ProposalEditor
            proposal={proposal}
            onAccept={(value) => review.acceptEdited(row, value)}
            onClose={review.stopEditing}
          />
        ) : (
          <ProposalValue {...row} onChoose={(id) => review.choose(row, id)} />
        )}
        {hasSource && <ProposalSource {...proposal} toolUrl={tool.url} />}
      </div>
      <div className={isEditing ? 'invisible flex w-24' : 'flex w-24 justify-between'}>
        <IconButton icon={Check} action="Accept" name={name} onClick={() => review.accept(row)} />
        {isEditable(proposal) && (
          <IconButton icon={Pencil} action="Edit" name={name} onClick={() => review.edit(row)} />
        )}
        <IconButton icon={X} action="Skip" name={name} onClick={() => review.skip(row)} />
      </div>
    </li>
  );
}
