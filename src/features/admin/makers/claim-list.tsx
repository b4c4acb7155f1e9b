import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { ConfirmDialog } from '#components/admin/confirm-dialog.tsx';
import { ACTIONS, type Column, DataTable } from '#components/admin/data-table.tsx';
import { AdminSection } from '#components/admin/section.tsx';
import { StatusBadge } from '#components/admin/status-badge.tsx';
import { Button } from '#components/button.tsx';
import { Pagination } from '#components/pagination.tsx';
import { paths } from '#config/paths.ts';
import { claimsQuery, type ListedClaim, useForgetClaim, useRevokeClaim } from '#data/makers/admin-claims.ts';
import { formatDate } from '#lib/format.ts';

const STANDINGS = {
  active: <StatusBadge tone="good">Active</StatusBadge>,
  revoked: <StatusBadge tone="bad">Revoked</StatusBadge>,
  moved: <StatusBadge>Domain changed</StatusBadge>,
};

const COLUMNS: Column<ListedClaim>[] = [
  {
    header: 'Tool',
    className: 'font-medium wrap-anywhere',
    cell: ({ tool }) => (
      <a href={paths.tool(tool)} target="_blank" rel="noreferrer" className="hover:underline">
        {tool.name}
      </a>
    ),
  },
  { header: 'Maker', wide: true, className: 'wrap-anywhere', cell: ({ email }) => email },
  { header: 'Claimed', className: 'whitespace-nowrap text-muted', cell: (row) => formatDate(row.claimed_at) },
  { header: 'Status', cell: ({ status }) => STANDINGS[status] },
];

export function ClaimList() {
  const [wantedPage, setPage] = useState(1);
  const [revoked, setRevoked] = useState<ListedClaim>();
  const query = useQuery(claimsQuery(wantedPage));
  const revoke = useRevokeClaim();
  const forget = useForgetClaim();
  const { page = 1, page_count = 0, claims } = query.data ?? {};

  const action = (claim: ListedClaim) =>
    claim.status === 'revoked' ? (
      <Button
        aria-label={`Allow again: ${claim.email}`}
        className="btn-sm"
        onClick={() => forget.mutate(claim)}
      >
        Allow again
      </Button>
    ) : (
      <Button
        aria-label={`Revoke the claim of ${claim.email}`}
        className="btn-danger btn-sm"
        onClick={() => setRevoked(claim)}
      >
        Revoke
      </Button>
    );

  return (
    <AdminSection
      title="Claimed listings"
      description="Makers who have shown that they read mail at their tool’s domain. Their changes wait under Proposals."
    >
      <DataTable
        label="Claimed listings"
        columns={[...COLUMNS, { ...ACTIONS, className: 'md:w-px', cell: action }]}
        rows={claims}
        query={query}
        errorTitle="Could not load the claims"
        empty="No listing has been claimed."
      />
      <Pagination page={page} pageCount={page_count} onChange={setPage} />
      {revoked && (
        <ConfirmDialog
          title={`Revoke the claim to ${revoked.tool.name}?`}
          description={`${revoked.email} loses access and cannot claim it again. Their waiting changes are deleted. What you have accepted stays, but no longer reads “Confirmed by the maker”.`}
          confirmLabel="Revoke"
          onConfirm={() => revoke.mutateAsync(revoked)}
          onClose={() => setRevoked(undefined)}
        />
      )}
    </AdminSection>
  );
}
