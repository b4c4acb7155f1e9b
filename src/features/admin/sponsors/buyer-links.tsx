import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { ConfirmDialog } from '#components/admin/confirm-dialog.tsx';
import { ACTIONS, type Column } from '#components/admin/data-table.tsx';
import { PagedTable } from '#components/admin/paged-table.tsx';
import { AdminSection } from '#components/admin/section.tsx';
import { Button } from '#components/button.tsx';
import { CopyLinkButton } from '#components/copy-link-button.tsx';
import { LoadError } from '#components/load-error.tsx';
import { paths } from '#config/paths.ts';
import { type Buyer, buyersQuery, useReplaceBuyerLink } from '#data/sponsors/sponsorships.ts';

const reportPath = ({ token }: Buyer) => `${paths.sponsorReport}#${token}`;

export function BuyerLinks() {
  const query = useQuery(buyersQuery);
  const replace = useReplaceBuyerLink();
  const [replacing, setReplacing] = useState<Buyer>();

  const columns: Column<Buyer>[] = [
    { header: 'Buyer', className: 'font-medium wrap-anywhere', cell: ({ name }) => name },
    {
      ...ACTIONS,
      cell: (buyer) => (
        <div role="group" aria-label={buyer.name} className="flex flex-wrap gap-1.5 md:justify-end">
          <CopyLinkButton path={reportPath(buyer)} label="Copy link" className="btn btn-sm" />
          <a href={reportPath(buyer)} target="_blank" rel="noreferrer" className="btn btn-sm">
            Open<span className="sr-only"> the report of {buyer.name}</span>
          </a>
          <Button className="btn-sm" onClick={() => setReplacing(buyer)}>
            Replace<span className="sr-only"> the link of {buyer.name}</span>
          </Button>
        </div>
      ),
    },
  ];

  return (
    <AdminSection
      title="Buyers’ reports"
      description="A private link shows a buyer their own bookings, prices and daily figures. It needs no account."
    >
      {query.error ? (
        <LoadError title="Could not load the buyers" error={query.error} retry={query.refetch} />
      ) : (
        <PagedTable
          label="Buyers"
          columns={columns}
          rows={query.data}
          empty="Name a buyer in a booking, and their link appears here."
        />
      )}
      {replacing && (
        <ConfirmDialog
          title={`Replace the link of ${replacing.name}?`}
          description="The link that they have stops working at once."
          confirmLabel="Replace link"
          onConfirm={() => replace.mutateAsync(replacing)}
          onClose={() => setReplacing(undefined)}
        />
      )}
    </AdminSection>
  );
}
