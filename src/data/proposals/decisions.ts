import { useMutationState, useQueryClient } from '@tanstack/react-query';
import type { Subject, SubjectValues } from '#domain/site-reading.ts';
import { plural } from '#lib/format.ts';
import { storedValue } from '#lib/stored-value.ts';
import { errorToast, toast } from '#lib/toast.ts';
import { adminRpc } from '../admin/client.ts';
import { inBatches } from '../admin/in-batches.ts';
import { adminKey } from '../admin/keys.ts';
import { refreshAfterChange } from '../admin/use-admin-mutation.ts';
import type { Json } from '../database.types.ts';
import { useSingleMutation } from '../use-single-mutation.ts';
import type { ProposalList, Shown } from './types.ts';

const MAX_UNDO_STEPS = 50;
const DECISION_KEY = adminKey('decide');

export interface Decision {
  action: 'accept' | 'skip';
  ids: number[];
  /** In place of the proposed one. */
  value?: SubjectValues[Subject];
  /** The value may be refused, so its proposal stays on screen until the server has answered. */
  isTyped?: boolean;
  /** Drafts to publish afterwards. */
  publish?: number[];
  /** What it is about, such as "the price of Quill". */
  about: string;
}

/** What a decision did, which may be less than it set out to. */
interface Step {
  said: string;
  ids: number[];
  published: number[];
}

/** The newest last. It outlives a reload. */
export const undoSteps = storedValue(
  'proposalSteps',
  (stored) => (Array.isArray(stored) ? (stored as Step[]) : []),
  'sessionStorage',
);

/** Collects the ids that each request answers with, so that they are known after a failure too. */
const collecting = (into: number[], send: (ids: number[]) => Promise<number[]>) => async (ids: number[]) => {
  into.push(...(await send(ids)));
  return [];
};

const publishing = (p_publish: boolean) => (p_ids: number[]) =>
  adminRpc<number[]>('admin_publish_tools', { p_ids, p_publish, p_if_described: p_publish });

async function decide({ action, ids, value, publish = [], about }: Decision) {
  const step: Step = { said: '', ids: [], published: [] };
  const send = collecting(step.ids, (p_ids) =>
    action === 'skip'
      ? adminRpc('admin_skip_proposals', { p_ids })
      : adminRpc('admin_accept_proposals', {
          p_ids,
          p_edit: value === undefined ? undefined : ({ value } as Json),
        }),
  );
  try {
    await inBatches(ids, send, { step: 'Accepting', noun: 'proposal' });
    await inBatches(publish, collecting(step.published, publishing(true)), { step: 'Publishing' });
  } finally {
    const verbs = [
      step.ids.length > 0 && (action === 'skip' ? 'skipped' : 'accepted'),
      step.published.length > 0 && 'published',
    ];
    step.said = `${verbs.filter(Boolean).join(' and ')} ${about}`;
    if (verbs.some(Boolean)) undoSteps.set([...undoSteps.get(), step].slice(-MAX_UNDO_STEPS));
  }
  const overtaken = ids.length - step.ids.length;
  if (overtaken > 0) {
    toast({
      title: `${plural(overtaken, 'proposal')} no longer open`,
      description: 'It was decided elsewhere, the tool was edited, or its site was read again.',
    });
  }
  const held = publish.length - step.published.length;
  if (held > 0) {
    toast({
      title: `${plural(held, 'tool')} not published now`,
      description: 'Only a draft that has a description is published from here.',
    });
  }
  return step.ids;
}

async function undo() {
  const step = undoSteps.get().at(-1);
  if (!step) return [];
  const reopened: number[] = [];
  await inBatches(step.published, collecting([], publishing(false)), { step: 'Undoing' });
  const reopen = collecting(reopened, (p_ids) => adminRpc('admin_reopen_proposals', { p_ids }));
  await inBatches(step.ids, reopen, { step: 'Undoing', noun: 'proposal' });
  undoSteps.set(undoSteps.get().slice(0, -1));
  const left = step.ids.length - reopened.length;
  toast({
    title: 'Undone',
    description: `You had ${step.said}.${left > 0 ? ` Left as they are, since they have changed again: ${left}.` : ''}`,
  });
  return reopened;
}

export const withoutProposals = <List extends ProposalList>(list: List, ids: Set<number>): List => ({
  ...list,
  tools: list.tools
    .map((tool) => ({ ...tool, proposals: tool.proposals.filter(({ id }) => !ids.has(id)) }))
    .filter(({ proposals }) => proposals.length > 0),
});

/** The moment tells one press from the next, which would else be taken for a double click. */
type Undo = { undoAt: number };

/**
 * A key press does not wait for the server: decisions queue up, and their proposals leave the screen at once.
 * `undoLast()` takes back the last one, and resolves to the proposals that are open again.
 */
export function useDecide() {
  const queryClient = useQueryClient();
  const mutation = useSingleMutation({
    mutationKey: DECISION_KEY,
    scope: { id: 'proposals' },
    mutationFn: (input: Decision | Undo) => ('ids' in input ? decide(input) : undo()),
    onError: (error, input) =>
      errorToast(
        'ids' in input ? `Could not finish with ${input.about}` : 'Could not undo it',
        error.message,
      ),
    async onSettled(_, error, input) {
      if (!error && 'ids' in input) {
        queryClient.setQueriesData<ProposalList>(
          { queryKey: adminKey('admin_list_proposals') },
          (list) => list && withoutProposals(list, new Set(input.ids)),
        );
      }
      if (queryClient.isMutating({ mutationKey: DECISION_KEY }) === 1) await refreshAfterChange(queryClient);
    },
  });
  return { ...mutation, undoLast: () => mutation.mutateAsync({ undoAt: performance.now() }).catch(() => []) };
}

/** On every page. It leaves out whatever would replace a value, which the owner should see first. */
export function useAcceptAll() {
  const { mutateAsync } = useDecide();
  return useSingleMutation({
    mutationFn: (show: Shown) => adminRpc<number[]>('admin_find_proposal_ids', { p_show: show }),
    onError: (error) => errorToast('Could not accept them', error.message),
    async onSuccess(ids) {
      const about = plural(ids.length, 'proposal');
      const accepted = await mutateAsync({ action: 'accept', ids, about }).catch(() => undefined);
      if (accepted?.length === ids.length) toast({ title: `${about} accepted` });
    },
  });
}

/** The proposals whose decision is on its way. */
export function usePendingIds() {
  const inputs = useMutationState({
    filters: { mutationKey: DECISION_KEY, status: 'pending' },
    select: ({ state }) => state.variables as Decision | Undo,
  });
  return new Set(inputs.flatMap((input) => ('ids' in input && !input.isTyped ? input.ids : [])));
}
