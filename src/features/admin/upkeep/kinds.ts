import type { Tone } from '#components/admin/status-badge.tsx';
import type { AttentionItem, AttentionKind } from '#data/upkeep/attention.ts';

/** Most urgent first, as the list is. */
export const KINDS: Record<AttentionKind, { label: string; tone: Tone }> = {
  takeover: { label: 'Possible takeover', tone: 'bad' },
  unsafe: { label: 'Unsafe', tone: 'bad' },
  report: { label: 'Report', tone: 'accent' },
  burst: { label: 'Burst', tone: 'warn' },
  unconfirmed: { label: 'Unconfirmed fact', tone: 'warn' },
  dead: { label: 'Dead link', tone: 'warn' },
  parked: { label: 'Parked', tone: 'warn' },
  moved: { label: 'Moved', tone: 'neutral' },
  duplicate: { label: 'Likely duplicate', tone: 'neutral' },
};

export const FIX_LABELS = {
  follow: 'Use new address',
  accept: 'Accept the change',
  read: 'Read again',
  merge: 'Merge',
  override: 'Mark safe',
  check: 'Check again',
  discontinue: 'Discontinue',
  edit: 'Edit',
  delete: 'Delete',
  count: 'Count all',
  discard: 'Discard all',
  dismiss: 'Dismiss',
} as const;
export type Fix = keyof typeof FIX_LABELS;

const FIXES: Record<AttentionKind, Fix[]> = {
  takeover: ['follow', 'discontinue', 'check', 'edit', 'delete'],
  unsafe: ['check', 'override', 'discontinue', 'edit', 'delete'],
  report: ['edit', 'check', 'discontinue', 'delete'],
  burst: ['count', 'discard'],
  unconfirmed: ['accept', 'read', 'edit'],
  dead: ['discontinue', 'check', 'edit', 'delete'],
  parked: ['discontinue', 'check', 'edit', 'delete'],
  moved: ['follow', 'check', 'discontinue', 'edit', 'delete'],
  duplicate: ['merge', 'delete', 'discontinue', 'edit'],
};

export function fixesFor({ kind, moved_to, other, tool, facts }: AttentionItem): Fix[] {
  const applies: Partial<Record<Fix, boolean>> = {
    follow: moved_to !== null && !other,
    accept: facts?.some(({ proposal }) => proposal),
    discontinue: !tool.discontinued_at,
    dismiss: kind !== 'burst',
  };
  return [...FIXES[kind], 'dismiss' as const].filter((fix) => applies[fix] ?? true);
}
