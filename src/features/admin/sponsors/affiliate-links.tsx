import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { ConfirmDialog } from '#components/admin/confirm-dialog.tsx';
import { ACTIONS, type Column, DataTable } from '#components/admin/data-table.tsx';
import { AdminSection } from '#components/admin/section.tsx';
import { StatusBadge } from '#components/admin/status-badge.tsx';
import { Button } from '#components/button.tsx';
import { Pagination } from '#components/pagination.tsx';
import {
  type AffiliateLink,
  affiliateLinksQuery,
  useRemoveAffiliateLink,
} from '#data/sponsors/affiliate-links.ts';
import { formatDate } from '#lib/format.ts';
import { AffiliateDialog } from './affiliate-dialog.tsx';

function whyUnused({ verdict, reason, is_tool_verified }: AffiliateLink) {
  if (verdict === 'unsafe') return reason;
  if (verdict === 'unchecked') return `It has passed no live check yet. ${reason}`;
  return is_tool_verified ? 'Its last check is too old.' : 'The tool is not listed with a verified address.';
}

function Status(link: AffiliateLink) {
  if (link.in_use) return <StatusBadge tone="good">In use</StatusBadge>;
  const isUnsafe = link.verdict === 'unsafe';
  return (
    <>
      <StatusBadge tone={isUnsafe ? 'bad' : 'warn'}>
        {isUnsafe ? 'Unsafe, not in use' : 'Not in use'}
      </StatusBadge>
      <p className="mt-1 text-xs text-muted">{whyUnused(link)}</p>
    </>
  );
}

export function AffiliateLinks() {
  const [page, setPage] = useState(1);
  const query = useQuery(affiliateLinksQuery(page));
  const remove = useRemoveAffiliateLink();
  const [editing, setEditing] = useState<{ link?: AffiliateLink }>();
  const [removing, setRemoving] = useState<AffiliateLink>();

  const columns: Column<AffiliateLink>[] = [
    {
      header: 'Tool',
      className: 'wrap-anywhere',
      cell: ({ name, url }) => (
        <>
          <p className="font-medium">{name}</p>
          <p className="line-clamp-2 text-xs text-muted">{url}</p>
        </>
      ),
    },
    { header: 'Status', cell: (link) => <Status {...link} /> },
    {
      header: 'Checked',
      className: 'text-muted',
      cell: (link) => link.checked_at && formatDate(link.checked_at),
    },
    {
      ...ACTIONS,
      cell: (link) => (
        <div className="flex gap-1.5 md:justify-end">
          <Button className="btn-sm" onClick={() => setEditing({ link })}>
            Change<span className="sr-only"> the affiliate link of {link.name}</span>
          </Button>
          <Button className="btn-sm" onClick={() => setRemoving(link)}>
            Remove<span className="sr-only"> the affiliate link of {link.name}</span>
          </Button>
        </div>
      ),
    },
  ];

  return (
    <AdminSection
      title="Affiliate links"
      description="A tool’s Visit button can lead through your affiliate address. It says so, and the tool’s rank stays the same."
      actions={
        <Button className="btn-sm" onClick={() => setEditing({})}>
          <Plus size={14} /> Add an affiliate link
        </Button>
      }
    >
      <DataTable
        label="Affiliate links"
        columns={columns}
        rows={query.data?.links}
        query={query}
        errorTitle="Could not load the affiliate links"
        empty="No affiliate links."
      />
      {query.data && (
        <Pagination page={query.data.page} pageCount={query.data.page_count} onChange={setPage} />
      )}
      {editing && <AffiliateDialog {...editing} onClose={() => setEditing(undefined)} />}
      {removing && (
        <ConfirmDialog
          title={`Remove the affiliate link of ${removing.name}?`}
          description="Visitors will go to the tool’s own address."
          confirmLabel="Remove link"
          onConfirm={() => remove.mutateAsync(removing)}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </AdminSection>
  );
}
