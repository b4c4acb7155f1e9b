import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Bookmark } from 'lucide-react';
import { useState } from 'react';
import { EmptyState } from '#components/empty-state.tsx';
import { LoadError } from '#components/load-error.tsx';
import { Pagination } from '#components/pagination.tsx';
import { ToolLogo } from '#components/tool-logo.tsx';
import { Dialog } from '#components/ui/dialog.tsx';
import { useSite } from '#components/use-site.ts';
import { toolsInTitle } from '#config/page-titles.ts';
import { listToolsQuery } from '#data/tools/list-tools.ts';
import type { ToolSummary } from '#data/tools/types.ts';
import { useBookmarks } from '#entities/my-tools/bookmark-store.ts';
import { VisitLink } from '#entities/safety/visit-link.tsx';
import { RemoveButton } from './remove-button.tsx';
import { WatchlistPanel } from './watchlist-panel.tsx';

function SavedTool({ tool }: { tool: ToolSummary }) {
  return (
    <li className="flex items-center rounded-box border pr-1 transition-colors hover:border-accent/50">
      <VisitLink tool={tool} className="flex min-w-0 flex-1 items-center gap-3 rounded-box p-3">
        <ToolLogo tool={tool} className="size-10" />
        <span className="min-w-0">
          <span className="block truncate text-sm font-semibold">{tool.name}</span>{' '}
          <span className="block truncate text-xs text-muted">{tool.category}</span>
        </span>
      </VisitLink>
      <RemoveButton tool={tool} />
    </li>
  );
}

export function MyToolsDialog({ onClose }: { onClose: () => void }) {
  const site = useSite();
  const ids = useBookmarks();
  const [page, setPage] = useState(1);
  const { data, error, isPending, refetch } = useQuery({
    ...listToolsQuery({ search: '', categoryId: 0, sort: 'most_rated', page, ids }),
    placeholderData: keepPreviousData,
  });
  if (data && page > Math.max(data.page_count, 1)) setPage(page - 1);

  return (
    <Dialog
      title={`My ${toolsInTitle(site)}`}
      description="Choose a tool to open it in a new tab."
      size="lg"
      onClose={onClose}
    >
      {error && !data ? (
        <LoadError title="Could not load your tools" error={error} retry={refetch} />
      ) : (
        <WatchlistPanel />
      )}
      {isPending && ids.length > 0 && <div className="skeleton h-16 bg-raised" />}
      {ids.length === 0 && (
        <EmptyState
          icon={Bookmark}
          title="No bookmarked tools yet"
          text="Press the bookmark on any card to keep it here."
        />
      )}
      {data && data.total > 0 && (
        <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 md:grid-cols-3">
          {data.tools
            .filter(({ id }) => ids.includes(id))
            .map((tool) => (
              <SavedTool key={tool.id} tool={tool} />
            ))}
        </ul>
      )}
      <Pagination page={page} pageCount={data?.page_count ?? 0} onChange={setPage} />
    </Dialog>
  );
}
