import { useState } from 'react';
import { type Decision, useDecide } from '#data/proposals/decisions.ts';
import type { Proposal, ProposedTool } from '#data/proposals/types.ts';
import { SUBJECT_LABELS } from '#entities/proposals/subjects.ts';
import { plural } from '#lib/format.ts';
import { isEditable } from './edited-value.ts';

export interface Row {
  tool: ProposedTool;
  proposal: Proposal;
}

const idsOf = (tools: ProposedTool[]) => tools.flatMap(({ proposals }) => proposals.map(({ id }) => id));

/** A draft with no day set, that has a description or is about to get one. */
export const canPublish = ({ is_draft, publish_on, description, proposals }: ProposedTool) =>
  is_draft &&
  !publish_on &&
  (description !== '' || proposals.some(({ subject }) => subject === 'description'));

export type Review = ReturnType<typeof useReview>;

/** The proposal that is next, and what can be done with it by key or by button. */
export function useReview(tools: ProposedTool[]) {
  const { mutate, mutateAsync, undoLast } = useDecide();
  // By id, so that a list which is refilled does not put another proposal under the owner's finger.
  const [cursor, setCursor] = useState<{ id?: number; isEditing?: boolean; isByKey?: boolean }>({});
  const rows = tools.flatMap((tool) => tool.proposals.map((proposal): Row => ({ tool, proposal })));
  const place = Math.max(
    0,
    rows.findIndex(({ proposal }) => proposal.id === cursor.id),
  );
  const current = rows[place];
  if (current && cursor.id === undefined) setCursor({ ...cursor, id: current.proposal.id });

  function moveOn(from: number[]) {
    const isLeft = ({ proposal }: Row) => !from.includes(proposal.id);
    const next = rows.slice(rows.findIndex((row) => !isLeft(row))).find(isLeft) ?? rows.find(isLeft);
    setCursor({ id: next?.proposal.id, isByKey: true });
  }

  function decide(decision: Decision) {
    mutate(decision);
    moveOn(decision.ids);
  }

  const about = ({ tool, proposal }: Row) => ({
    ids: [proposal.id],
    about: `${tool.name}’s ${SUBJECT_LABELS[proposal.subject].replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase())}`,
  });

  return {
    current,
    isEditing: Boolean(cursor.isEditing) && current?.proposal.id === cursor.id,
    /** Whether the focus should follow the cursor. */
    isByKey: Boolean(cursor.isByKey),
    move(by: number) {
      const next = rows[place + by];
      if (next) setCursor({ id: next.proposal.id, isByKey: true });
    },
    accept: (row: Row) => decide({ action: 'accept', ...about(row) }),
    skip: (row: Row) => decide({ action: 'skip', ...about(row) }),
    choose: (row: Row, categoryId: number) => decide({ action: 'accept', value: categoryId, ...about(row) }),
    edit: ({ proposal }: Row) => setCursor({ id: proposal.id, isEditing: isEditable(proposal) }),
    stopEditing: () => setCursor({ id: cursor.id, isByKey: true }),
    async acceptEdited(row: Row, value: Decision['value']) {
      await mutateAsync({ action: 'accept', value, isTyped: true, ...about(row) });
      moveOn([row.proposal.id]);
    },
    acceptTool: (tool: ProposedTool, alsoPublish = false) =>
      decide({
        action: 'accept',
        ids: idsOf([tool]),
        publish: alsoPublish ? [tool.id] : [],
        about: tool.name,
      }),
    acceptPage: () => decide({ action: 'accept', ids: idsOf(tools), about: plural(rows.length, 'proposal') }),
    undo: () => void undoLast().then(([id]) => id !== undefined && setCursor({ id, isByKey: true })),
  };
}
