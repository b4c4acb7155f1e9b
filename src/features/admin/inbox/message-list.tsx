import { useQuery } from '@tanstack/react-query';
import { Mail, MailOpen, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { ConfirmDialog } from '#components/admin/confirm-dialog.tsx';
import { DataTable, type Column, ACTIONS } from '#components/admin/data-table.tsx';
import { IconButton } from '#components/admin/icon-button.tsx';
import { AdminSection } from '#components/admin/section.tsx';
import { StatusBadge } from '#components/admin/status-badge.tsx';
import { Button } from '#components/button.tsx';
import { Pagination } from '#components/pagination.tsx';
import { ADMIN_PAGE_SIZE } from '#config/admin.ts';
import {
  messageCountQuery,
  messagesQuery,
  type Message,
  useDeleteMessage,
  useMarkMessages,
} from '#data/inbox/messages.ts';
import { formatMoment } from '#lib/format.ts';
import { mailto } from '#lib/mailto.ts';
import { paging } from '#lib/paged.ts';
import { MessageText } from './message-text.tsx';

const COLUMNS: Column<Message>[] = [
  {
    header: 'Name',
    className: 'font-medium wrap-anywhere md:w-1/6',
    cell: ({ name, read_at }) => (
      <>
        <span className="mr-1">{name}</span> {!read_at && <StatusBadge tone="accent">New</StatusBadge>}
      </>
    ),
  },
  {
    header: 'Email',
    wide: true,
    className: 'wrap-anywhere md:w-1/5',
    cell: ({ email }) => (
      <a href={mailto(email)} className="link">
        {email}
      </a>
    ),
  },
  { header: 'Message', wide: true, cell: ({ message }) => <MessageText text={message} /> },
  {
    header: 'Received',
    wide: true,
    className: 'whitespace-nowrap text-muted',
    cell: ({ created_at }) => formatMoment(created_at),
  },
];

function MarkButton({ message: { id, name, read_at } }: { message: Message }) {
  const { mutate } = useMarkMessages();
  return (
    <IconButton
      icon={read_at ? Mail : MailOpen}
      action={read_at ? 'Mark as unread' : 'Mark as read'}
      name={name}
      onClick={() => mutate({ ids: [id], isRead: !read_at })}
    />
  );
}

export function MessageList() {
  const [wantedPage, setPage] = useState(1);
  const [doomed, setDoomed] = useState<Message>();
  const { page, page_count } = paging(useQuery(messageCountQuery).data ?? 0, wantedPage, ADMIN_PAGE_SIZE);
  const query = useQuery(messagesQuery(page));
  const remove = useDeleteMessage();
  const mark = useMarkMessages();
  const unread = query.data?.filter(({ read_at }) => !read_at).map(({ id }) => id) ?? [];

  const actions: Column<Message> = {
    ...ACTIONS,
    align: 'right',
    cell: (message) => (
      <div className="flex items-center gap-2 md:justify-end">
        <MarkButton message={message} />
        <Button
          aria-label={`Delete the message from ${message.name}`}
          className="btn-danger btn-sm"
          onClick={() => setDoomed(message)}
        >
          <Trash2 size={14} /> Delete
        </Button>
      </div>
    ),
  };

  return (
    <AdminSection
      title="Messages"
      description="From the contact form, newest first."
      actions={
        <Button
          className="btn-sm"
          isBusy={mark.isPending || unread.length === 0}
          onClick={() => mark.mutate({ ids: unread, isRead: true })}
        >
          Mark this page as read
        </Button>
      }
    >
      <DataTable
        label="Messages"
        columns={[...COLUMNS, actions]}
        rows={query.data}
        empty="No messages."
        query={query}
        errorTitle="Could not load the messages"
      />
      <Pagination page={page} pageCount={page_count} onChange={setPage} />
      {doomed && (
        <ConfirmDialog
          title="Delete this message?"
          description={`The message from ${doomed.name} will be gone for good.`}
          confirmLabel="Delete"
          onConfirm={() => remove.mutateAsync(doomed.id)}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </AdminSection>
  );
}
