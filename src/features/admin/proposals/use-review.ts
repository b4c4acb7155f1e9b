import { useState } from 'react';
import { type Decision, useDecide } from '#data/proposals/decisions.ts';
import type { Proposal, ProposedTool } from '#data/proposals/types.ts';
import { isSuggestion, SUBJECT_LABELS } from '#entities/proposals/subjects.ts';
import { plural } from '#lib/format.ts';
import { isEditable } from '#entities/proposals/edited-value.ts';

export interface Row {
  tool: ProposedTool;
  proposal: Proposal;
}

/** By id, so that a list which is refilled does not put another proposal under the owner's finger. */
interface Cursor {
  /** The marked proposal is the first of these that is still open. */
  ids: number[];
  editedId?: number;
  /** Whether the focus should follow. */
  hasMoved?: boolean;
}

/** Not so a category with no suggestion, which the owner must choose. */
const hasValue = (proposal: Proposal) => proposal.subject !== 'category' || proposal.value.length > 0;

/** Those that can be accepted together. */
export const acceptableIds = (tools: ProposedTool[]) =>
  tools.flatMap(({ proposals }) =>
    proposals.filter((each) => hasValue(each) && !isSuggestion(each)).map(({ id }) => id),
  );

/** A draft with no day set, that has a description or is about to get one. */
export const canPublish = ({ is_draft, publish_on, description, proposed_description }: ProposedTool) =>
  is_draft && !publish_on && Boolean(description || proposed_description);

function about({ tool, proposal }: Row) {
  const subject = SUBJECT_LABELS[proposal.subject].replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase());
  return { ids: [proposal.id], about: `${tool.name}’s ${subject}` };
}

export type Review = ReturnType<typeof useReview>;

/** The proposal that is next, and what can be done with it by key or by button. */
export function useReview(tools: ProposedTool[]) {
  const { mutate, mutateAsync, undoLast } = useDecide();
  const [cursor, setCursor] = useState<Cursor>({ ids: [] });
  const rows = tools.flatMap((tool) => tool.proposals.map((proposal): Row => ({ tool, proposal })));
  const ids = rows.map(({ proposal }) => proposal.id);
  const place = cursor.ids.map((id) => ids.indexOf(id)).find((found) => found >= 0);
  if (place === undefined && ids.length > 0) setCursor({ ...cursor, ids });
  const current = rows[place ?? 0];

  const moveTo = (id: number, editedId?: number) =>
    setCursor({ ids: [id, ...ids.slice(ids.indexOf(id) + 1)], editedId, hasMoved: true });

  function decide(decision: Decision) {
    if (decision.ids.length + (decision.publish?.length ?? 0) === 0) return;
    mutate(decision);
    const from = ids.findIndex((id) => decision.ids.includes(id));
    if (from < 0) return;
    const onward = [...ids.slice(from), ...ids.slice(0, from)];
    setCursor({ ids: onward.filter((id) => !decision.ids.includes(id)), hasMoved: true });
  }

  return {
    current,
    isEditing: current !== undefined && current.proposal.id === cursor.editedId,
    hasMoved: Boolean(cursor.hasMoved),
    move(by: number) {
      const id = ids[(place ?? 0) + by];
      if (id !== undefined) moveTo(id);
    },
    accept: (row: Row) =>
      hasValue(row.proposal)
        ? decide({ action: 'accept', ...about(row) })
        : moveTo(row.proposal.id, row.proposal.id),
    skip: (row: Row) => decide({ action: 'skip', ...about(row) }),
    choose: (row: Row, categoryId: number) => decide({ action: 'accept', value: categoryId, ...about(row) }),
    edit: ({ proposal }: Row) => moveTo(proposal.id, isEditable(proposal) ? proposal.id : undefined),
    stopEditing: () => setCursor({ ...cursor, editedId: undefined }),
    acceptEdited: (row: Row, value: Decision['value']) =>
      mutateAsync({ action: 'accept', value, isTyped: true, ...about(row) }),
    acceptTool: (tool: ProposedTool, alsoPublish = false) =>
      decide({
        action: 'accept',
        ids: acceptableIds([tool]),
        publish: alsoPublish ? [tool.id] : [],
        about: tool.name,
      }),
    acceptPage() {
      const all = acceptableIds(tools);
      decide({ action: 'accept', ids: all, about: plural(all.length, 'proposal') });
    },
    undo: () =>
      void undoLast().then((reopened) =>
        setCursor((last) => ({ ids: [...reopened, ...last.ids], hasMoved: true })),
      ),
  };
}
