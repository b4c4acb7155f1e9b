import { useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useRef, type ReactNode } from 'react';
import { Boundary } from '#components/boundary.tsx';
import { Button } from '#components/button.tsx';
import { LoadError } from '#components/load-error.tsx';
import { Pagination } from '#components/pagination.tsx';
import { useSite } from '#components/use-site.ts';
import { SEARCH_SCROLL_OFFSET } from '#config/limits.ts';
import { directoryInfo, tagInfo } from '#config/page-titles.ts';
import type { Site } from '#config/site-config.ts';
import type { Category } from '#data/directory/get-overview.ts';
import { listToolsQuery } from '#data/tools/list-tools.ts';
import type { FoundTool, ToolList, ToolSummary } from '#data/tools/types.ts';
import { withSubject } from '#domain/site-settings.ts';
import { bookmarkStore, useBookmarks } from '#entities/my-tools/bookmark-store.ts';
import { countFilters, effectiveSort, toListRequest, type View } from '#entities/directory/view.ts';
import { ToolGrid } from '#entities/tools/tool-grid.tsx';
import { formatNumber, plural } from '#lib/format.ts';
import { lazyPart } from '#lib/lazy-part.ts';
import { isMobile, scrollToElement } from '#lib/scroll.ts';
import { useInView } from '#lib/use-in-view.ts';
import { CategoryFamily } from './category-family.tsx';
import { NoResults } from './no-results.tsx';
import { ResultsToolbar } from './results-toolbar.tsx';
import { SearchNotes } from './search-notes.tsx';
import type { ArrangeView, UpdateView } from './use-directory-view.ts';

const FilterPanel = lazyPart(() => import('./filter-panel.tsx'), 'FilterPanel');

interface ResultsProps {
  view: View;
  update: UpdateView;
  arrange: ArrangeView;
  startsInView: boolean;
  list: UseQueryResult<ToolList>;
  /** The tools that stand above the list. */
  shelved: ToolSummary[];
  categories: Category[];
  myToolsPanel: ReactNode;
}

function headingFor(
  site: Site,
  { myTools, search, categoryId, filters: { tag } }: View,
  categories: Category[],
) {
  if (myTools) return 'My Bookmarked Tools';
  if (search) return `Search Results for "${search}"`;
  const category = categories.find(({ id }) => id === categoryId);
  if (category) return directoryInfo(site, category).title;
  return tag ? tagInfo(site, tag).title : 'Discover All Tools';
}

/** Unrated tools tie, so those that the visitor has just scrolled past can wait until the end of the page. */
function withRepeatsLast(tools: FoundTool[], shelved: ToolSummary[]) {
  const isRepeat = (tool: ToolSummary) =>
    !tool.sponsored && tool.rating_count === 0 && shelved.some(({ id }) => id === tool.id);
  return tools.toSorted((a, b) => Number(isRepeat(a)) - Number(isRepeat(b)));
}

function countFor({ myTools }: View, { total, capped }: ToolList, savedCount: number, tool: string) {
  if (myTools) return `Your ${plural(savedCount, `bookmarked ${tool}`)}`;
  return `Showing ${capped ? `${formatNumber(total)}+ results` : plural(total, 'result')}`;
}

export function Results({
  view,
  update,
  arrange,
  startsInView,
  list,
  shelved,
  categories,
  myToolsPanel,
}: ResultsProps) {
  const site = useSite();
  const queryClient = useQueryClient();
  const heading = useRef<HTMLHeadingElement>(null);
  const [pagerRef, isPagerNear] = useInView();
  // Saved tools that have left the listings have no card, but the panel shows them.
  const savedCount = useBookmarks(view.myTools).length;
  const filterCount = countFilters(view);
  const { data, isPlaceholderData } = list;
  const topId = categories.find(({ id }) => id === view.categoryId)?.parent_id ?? view.categoryId;
  const children = categories.filter(({ parent_id }) => parent_id === topId);
  const lastPage = data && !isPlaceholderData ? Math.max(data.page_count, 1) : undefined;

  useEffect(() => {
    if (lastPage === undefined) return;
    if (view.page > lastPage) update({ page: lastPage }, { replace: true });
    if (view.page < lastPage && isPagerNear) {
      void queryClient.prefetchQuery(
        listToolsQuery(toListRequest({ ...view, page: view.page + 1 }, bookmarkStore.get())),
      );
    }
  }, [view, lastPage, isPagerNear, update, queryClient]);

  useEffect(() => {
    if (startsInView) scrollToElement(heading.current, SEARCH_SCROLL_OFFSET.desktop);
  }, [startsInView]);

  function turnTo(page: number) {
    // On a phone, the open filters would fill the screen in the new page's place.
    update(isMobile() ? { page, showsFilters: false } : { page });
    heading.current?.focus({ preventScroll: true });
    scrollToElement(heading.current, SEARCH_SCROLL_OFFSET.desktop);
  }

  return (
    <section aria-labelledby="results-heading" aria-busy={isPlaceholderData} className="isolate">
      <div className="mb-5 flex flex-wrap items-end justify-between gap-3">
        <div className="min-w-0">
          <h2 id="results-heading" ref={heading} tabIndex={-1} className="heading">
            {headingFor(site, view, categories)}
          </h2>
          <p role="status" className="mt-0.5 text-sm text-muted">
            {data &&
              (isPlaceholderData
                ? `Loading ${withSubject(site)}...`
                : countFor(view, data, savedCount, withSubject(site, 'tool')))}
          </p>
        </div>
        <ResultsToolbar view={view} update={update} categories={categories}>
          {!view.myTools && (
            <Button
              className="px-3 aria-expanded:border-accent"
              aria-expanded={view.showsFilters}
              onClick={() => arrange({ showsFilters: !view.showsFilters })}
            >
              Filters{filterCount > 0 && ` (${filterCount})`}
            </Button>
          )}
        </ResultsToolbar>
      </div>

      {data?.introduction && (
        <p className="mb-5 max-w-3xl whitespace-pre-line text-muted">{data.introduction}</p>
      )}
      {children.length > 0 && !view.myTools && (
        <CategoryFamily
          family={[...categories.filter(({ id }) => id === topId), ...children]}
          selectedId={view.categoryId}
          onSelect={(categoryId) => update({ categoryId })}
        />
      )}

      {view.showsFilters && !view.myTools && (
        <Boundary
          failed={
            <LoadError
              title="Could not load the filters"
              error={new Error('Check your connection.')}
              retry={() => location.reload()}
            />
          }
          loading={<div className="skeleton mb-5 h-32" />}
        >
          <FilterPanel
            request={toListRequest(view, [])}
            tools={data?.tools ?? []}
            onChange={(filters) => update({ filters })}
          />
        </Boundary>
      )}

      {view.myTools ? (
        !list.isLoadingError && myToolsPanel
      ) : (
        <SearchNotes
          view={view}
          list={isPlaceholderData ? { understood: data?.understood } : data}
          update={update}
        />
      )}
      {list.error && !data && (
        <LoadError
          title="Could not load tools"
          error={list.error}
          retry={() => queryClient.refetchQueries({ type: 'active' })}
        />
      )}
      <div className={isPlaceholderData ? 'outdated' : undefined}>
        {data?.total === 0 && !(view.myTools && savedCount > 0) && <NoResults view={view} update={update} />}
        {data && (
          <ToolGrid
            tools={effectiveSort(view) === 'most_rated' ? withRepeatsLast(data.tools, shelved) : data.tools}
            inMyTools={view.myTools}
          />
        )}
      </div>
      <div ref={pagerRef}>
        <Pagination page={view.page} pageCount={data?.page_count ?? 0} onChange={turnTo} />
      </div>
    </section>
  );
}
