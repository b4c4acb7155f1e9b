import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { type Column, DataTable } from '#components/admin/data-table.tsx';
import { AdminSection } from '#components/admin/section.tsx';
import { Button } from '#components/button.tsx';
import { Pagination } from '#components/pagination.tsx';
import { paths } from '#config/paths.ts';
import { type Submission, submissionsQuery } from '#data/inbox/submissions.ts';
import { ToolFormDialog } from '#entities/tool-form/tool-form-dialog.tsx';
import { formatDate } from '#lib/format.ts';
import { mailto } from '#lib/mailto.ts';
import { RejectDialog } from './reject-dialog.tsx';

function NameCell({ name, emails }: Submission) {
  return (
    <>
      <span className="font-medium">{name}</span>
      {emails.map((email) => (
        <a
          key={email}
          href={mailto(email)}
          className="block w-fit py-1 text-xs text-muted underline hover:text-ink"
        >
          {email}
        </a>
      ))}
    </>
  );
}

function AddressCell({ url, listed_as: listed }: Submission) {
  return (
    <>
      <a href={url} title={url} target="_blank" rel="noopener noreferrer" className="link line-clamp-2">
        {url}
      </a>
      {listed && (
        <p className="text-xs text-warn">
          Already listed as{' '}
          <a href={paths.tool(listed)} target="_blank" rel="noreferrer" className="link">
            {listed.name}
          </a>
        </p>
      )}
    </>
  );
}

const COLUMNS: Column<Submission>[] = [
  { header: 'Name', className: 'wrap-anywhere md:w-1/6', cell: (row) => <NameCell {...row} /> },
  { header: 'URL', wide: true, className: 'wrap-anywhere md:w-1/4', cell: (row) => <AddressCell {...row} /> },
  {
    header: 'Description',
    wide: true,
    className: 'wrap-anywhere text-muted',
    cell: (row) => row.description,
  },
  {
    header: 'Submitted',
    className: 'whitespace-nowrap text-muted',
    cell: (row) => formatDate(row.created_at),
  },
];

export function SubmissionsTab() {
  const [wantedPage, setPage] = useState(1);
  const [approved, setApproved] = useState<Submission>();
  const [rejected, setRejected] = useState<Submission>();
  const query = useQuery(submissionsQuery(wantedPage));
  const { page = 1, page_count = 0, submissions } = query.data ?? {};

  const actions = (row: Submission) => (
    <div className="flex gap-2">
      <Button aria-label={`Approve ${row.name}`} className="btn-sm" onClick={() => setApproved(row)}>
        Approve
      </Button>
      <Button
        aria-label={`Reject ${row.name}`}
        className="btn-danger btn-sm"
        onClick={() => setRejected(row)}
      >
        Reject
      </Button>
    </div>
  );

  return (
    <AdminSection
      title="Submissions"
      description="Tools that visitors have proposed. Approving opens the form first. The sender’s status link shows what you decide."
    >
      <DataTable
        label="Submissions"
        columns={[...COLUMNS, { header: 'Actions', wide: true, className: 'md:w-px', cell: actions }]}
        rows={submissions}
        query={query}
        errorTitle="Could not load the submissions"
        empty="No submissions are waiting."
      />
      <Pagination page={page} pageCount={page_count} onChange={setPage} />
      {approved && (
        <ToolFormDialog
          prefill={{
            name: approved.name,
            url: approved.url,
            description: approved.description,
            submissionId: approved.id,
          }}
          onClose={() => setApproved(undefined)}
        />
      )}
      {rejected && <RejectDialog submission={rejected} onClose={() => setRejected(undefined)} />}
    </AdminSection>
  );
}
