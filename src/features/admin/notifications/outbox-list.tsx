import { useQuery } from '@tanstack/react-query';
import { RotateCw, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { ConfirmDialog } from '#components/admin/confirm-dialog.tsx';
import { ACTIONS, type Column, DataTable } from '#components/admin/data-table.tsx';
import { IconButton } from '#components/admin/icon-button.tsx';
import { AdminSection } from '#components/admin/section.tsx';
import { StatusBadge, type Tone } from '#components/admin/status-badge.tsx';
import { Button } from '#components/button.tsx';
import { Pagination } from '#components/pagination.tsx';
import { outboxQuery, useDiscardOutgoing, useRetryOutgoing } from '#data/notifications/outbox.ts';
import type { Outbox, OutboxEntry } from '#data/notifications/types.ts';
import { CHANNELS } from '#domain/notifications.ts';
import { formatRecentMoment, plural } from '#lib/format.ts';

const STATES: Record<OutboxEntry['state'], { label: string; tone: Tone }> = {
  waiting: { label: 'Waiting', tone: 'warn' },
  sending: { label: 'Sending', tone: 'accent' },
  sent: { label: 'Sent', tone: 'good' },
  failed: { label: 'Failed', tone: 'bad' },
};

const addressee = ({ recipient, channel }: Row) => recipient ?? `you, by ${channel}`;

function noteOn({ state, error, attempts, due_at }: Row) {
  if (state === 'failed') return `${error ?? 'It waited too long.'} It is not tried again by itself.`;
  if (state !== 'waiting' || !error) return null;
  return attempts > 0
    ? `${error} Tried ${plural(attempts, 'time')}; next at ${formatRecentMoment(due_at)}.`
    : error;
}

/** The table knows a row by a number. */
type Row = Omit<OutboxEntry, 'id'> & { id: number; uuid: string };

const COLUMNS: Column<Row>[] = [
  {
    header: 'What',
    className: 'wrap-anywhere md:w-1/4',
    cell: (entry) => (
      <>
        <div className="font-medium first-letter:uppercase">{entry.kind.replace(/[_-]/g, ' ')}</div>
        <div className="text-xs text-muted">To {addressee(entry)}</div>
      </>
    ),
  },
  {
    header: 'State',
    wide: true,
    cell: (entry) => (
      <>
        <StatusBadge tone={STATES[entry.state].tone}>{STATES[entry.state].label}</StatusBadge>
        <div className="mt-0.5 text-xs wrap-anywhere text-muted">{noteOn(entry)}</div>
      </>
    ),
  },
  {
    header: 'Since',
    className: 'whitespace-nowrap text-muted',
    cell: ({ sent_at, created_at }) => formatRecentMoment(sent_at ?? created_at),
  },
];

function Actions({ entry, onDiscard }: { entry: Row; onDiscard: () => void }) {
  const { mutate, isPending } = useRetryOutgoing();
  if (entry.state === 'sent' || entry.state === 'sending') return null;
  return (
    <div className="flex items-center gap-2 md:justify-end">
      <Button
        className="btn-sm whitespace-nowrap"
        aria-label={`Send now to ${addressee(entry)}`}
        isBusy={isPending}
        onClick={() => mutate(entry.uuid)}
      >
        <RotateCw size={14} /> Send now
      </Button>
      <IconButton
        icon={Trash2}
        action="Discard"
        name={`what waits for ${addressee(entry)}`}
        onClick={onDiscard}
      />
    </div>
  );
}

const describeUngathered = (ungathered: Outbox['ungathered'] = {}) =>
  CHANNELS.map((channel) => {
    const count = ungathered[channel];
    return count ? ` Not here yet: ${plural(count, 'notice')} for your next ${channel}.` : '';
  }).join('');

export function OutboxList() {
  const [page, setPage] = useState(1);
  const [doomed, setDoomed] = useState<Row>();
  const query = useQuery(outboxQuery(page));
  const discard = useDiscardOutgoing();
  const actions: Column<Row> = {
    ...ACTIONS,
    align: 'right',
    cell: (entry) => <Actions entry={entry} onDiscard={() => setDoomed(entry)} />,
  };

  return (
    <AdminSection
      title="Outbox"
      description={`What waits or has failed, and what was sent in the last week.${describeUngathered(query.data?.ungathered)}`}
    >
      <DataTable
        label="Outbox"
        columns={[...COLUMNS, actions]}
        rows={query.data?.entries.map((entry, id) => ({ ...entry, id, uuid: entry.id }))}
        empty="Nothing is waiting."
        query={query}
        errorTitle="Could not load the outbox"
      />
      <Pagination page={query.data?.page ?? 1} pageCount={query.data?.page_count ?? 0} onChange={setPage} />
      {doomed && (
        <ConfirmDialog
          title="Discard this notification?"
          description={`It will not be sent to ${addressee(doomed)}.`}
          confirmLabel="Discard"
          onConfirm={() => discard.mutateAsync(doomed.uuid)}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </AdminSection>
  );
}
