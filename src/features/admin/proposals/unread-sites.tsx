import { useQuery } from '@tanstack/react-query';
import { Pencil, RefreshCw } from 'lucide-react';
import { useState } from 'react';
import { IconButton } from '#components/admin/icon-button.tsx';
import { AdminSection } from '#components/admin/section.tsx';
import { Button } from '#components/button.tsx';
import { LoadError } from '#components/load-error.tsx';
import { Pagination } from '#components/pagination.tsx';
import { type UnreadSite, unreadSitesQuery } from '#data/proposals/proposals.ts';
import { useReadSite, useSiteReading } from '#data/proposals/use-site-reading.ts';
import { ToolFormDialog } from '#entities/tool-form/tool-form-dialog.tsx';
import { formatDate, plural } from '#lib/format.ts';

function UnreadRow({ site, onEdit }: { site: UnreadSite; onEdit: () => void }) {
  const read = useReadSite();
  return (
    <li aria-label={site.name} className="flex items-center gap-1 py-2 pr-2 pl-4 text-sm">
      <div className="mr-auto min-w-0 wrap-anywhere">
        <p>
          <span className="font-medium">{site.name}</span>{' '}
          <span className="text-xs text-muted">{site.url}</span>
        </p>
        <p className="text-xs text-muted">
          {site.problem} ({formatDate(site.read_at)})
        </p>
      </div>
      <IconButton
        icon={RefreshCw}
        action="Read"
        name={`${site.name} again`}
        isBusy={read.isPending}
        onClick={() => read.mutate(site)}
      />
      <IconButton icon={Pencil} action="Edit" name={site.name} onClick={onEdit} />
    </li>
  );
}

export function UnreadSites() {
  const [page, setPage] = useState(1);
  const [editedId, setEditedId] = useState<number>();
  const { data, error, refetch } = useQuery(unreadSitesQuery(page));
  const { run, start } = useSiteReading();
  if (error)
    return (
      <LoadError
        size="bar"
        title="Could not load the sites that were not read."
        error={error}
        retry={refetch}
      />
    );

  return (
    <>
      {data && data.total > 0 && (
        <AdminSection
          title={`${plural(data.total, 'site')} not read in full`}
          description="What could not be read has changed nothing. Each is tried again by itself, at longer and longer intervals."
          actions={
            <Button className="btn-sm" isBusy={Boolean(run)} onClick={() => start('unread')}>
              Try them again
            </Button>
          }
        >
          <ul aria-label="Sites not read" className="panel divide-y">
            {data.sites.map((site) => (
              <UnreadRow key={site.id} site={site} onEdit={() => setEditedId(site.id)} />
            ))}
          </ul>
          <Pagination page={data.page} pageCount={data.page_count} onChange={setPage} />
        </AdminSection>
      )}
      {editedId !== undefined && <ToolFormDialog toolId={editedId} onClose={() => setEditedId(undefined)} />}
    </>
  );
}
