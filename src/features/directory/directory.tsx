import { useQuery, keepPreviousData } from '@tanstack/react-query';
import { useDeferredValue, useEffect, useRef, useState, type ReactNode } from 'react';
import { Boundary } from '#components/boundary.tsx';
import { Headline } from '#components/headline.tsx';
import { LazyDialog } from '#components/lazy-dialog.tsx';
import { NotFound } from '#components/not-found.tsx';
import { PageMeta } from '#components/page-meta.tsx';
import { Segmented } from '#components/segmented.tsx';
import { useSite } from '#components/use-site.ts';
import { SEARCH_SCROLL_OFFSET } from '#config/limits.ts';
import { directoryInfo, FEWEST_TO_INDEX, tagInfo, toolsInTitle } from '#config/page-titles.ts';
import { overviewQuery, type Category } from '#data/directory/get-overview.ts';
import { listToolsQuery } from '#data/tools/list-tools.ts';
import { toListRequest, isUnfiltered } from '#entities/directory/view.ts';
import { useBookmarks } from '#entities/my-tools/bookmark-store.ts';
import { ToolGridSkeleton } from '#entities/tools/tool-grid.tsx';
import { lazyPart } from '#lib/lazy-part.ts';
import { isMobile, scrollToElement } from '#lib/scroll.ts';
import { isDrawnAtFirst } from '#lib/use-is-drawn.ts';
import { CategoryLinks } from './category-links.tsx';
import { CategoryStrip } from './category-strip.tsx';
import { Results } from './results.tsx';
import { SearchBox } from './search-box.tsx';
import { Shelf } from './shelf.tsx';
import { Trending } from './trending.tsx';
import { useDirectoryView } from './use-directory-view.ts';

const AllCategoriesDialog = lazyPart(() => import('./all-categories-dialog.tsx'), 'AllCategoriesDialog');
const CollectionShelf = lazyPart(
  () => import('#entities/collections/collection-shelf.tsx'),
  'CollectionShelf',
);

const NO_CATEGORIES: Category[] = [];

const SavedCount = () => <span className="own-figure">({useBookmarks().length})</span>;
const MY_TOOLS_LABEL = (
  <>
    My Tools <SavedCount />
  </>
);

export function Directory({ myToolsPanel }: { myToolsPanel: ReactNode }) {
  const site = useSite();
  const overview = useQuery(overviewQuery);
  const categories = overview.data?.categories ?? (overview.errorUpdateCount > 0 ? NO_CATEGORIES : undefined);
  const { view, update, arrange, isFromLink, isOldWayIn, isWaiting, isMissing } =
    useDirectoryView(categories);
  const bookmarks = useBookmarks(view.myTools);
  // The previous page stays on screen until the next has come.
  const list = useQuery({
    ...listToolsQuery(toListRequest(view, bookmarks)),
    placeholderData: keepPreviousData,
    enabled: !isWaiting,
  });
  const searchSection = useRef<HTMLDivElement>(null);
  const [showsAll, setShowsAll] = useState(false);

  const isReady = categories !== undefined && !list.isPending;
  const shelves = isUnfiltered(view) ? overview.data : undefined;
  // The featured tools fill the first screen. Unless it came with the HTML, what lies below is drawn afterwards,
  // in pieces that do not block input.
  const showsRest = useDeferredValue(isReady, isDrawnAtFirst()) || !shelves?.featured.length;

  function scrollToSearch() {
    scrollToElement(searchSection.current, SEARCH_SCROLL_OFFSET[isMobile() ? 'mobile' : 'desktop']);
  }
  const scrollOnMobile = () => isMobile() && scrollToSearch();

  // The footer's links arrive with their search in the address.
  const cameToSearch = isOldWayIn && view.search !== '';
  useEffect(() => {
    if (cameToSearch) scrollToSearch();
  }, [cameToSearch]);
  // A link to a later page, or another order, is about the list and not the shelves above it.
  const [isLinkToList] = useState(isFromLink && isUnfiltered(view) && (view.page > 1 || Boolean(view.sort)));

  if (isMissing && overview.data) return <NotFound />;
  const category = categories?.find(({ id }) => id === view.categoryId);
  // An empty category keeps its page, but is not offered.
  const offered = categories?.filter(
    ({ id, tool_count }) => tool_count > 0 || id === category?.id || id === category?.parent_id,
  );
  const {
    search,
    filters: { tag },
  } = view;
  const info = search
    ? { title: `Search: ${search}` }
    : tag && !category
      ? tagInfo(site, tag)
      : directoryInfo(site, category, list.data?.introduction);
  const isThin = tag !== undefined && list.data !== undefined && list.data.total < FEWEST_TO_INDEX;
  const showAll = () => setShowsAll(true);
  const hideAll = () => setShowsAll(false);

  return (
    <div className="page pb-24">
      <PageMeta {...info} noIndex={Boolean(search) || isThin} />
      <div className="pt-6 pb-5 text-center md:pt-12 md:pb-7">
        <h1 className="text-3xl font-semibold tracking-tighter text-balance md:text-5xl">
          <Headline text={site.headline} />
        </h1>
        {site.tagline && <p className="mt-2 text-sm text-muted md:mt-3 md:text-lg">{site.tagline}</p>}
      </div>

      <div ref={searchSection} className="flex flex-col items-center gap-4 md:gap-6">
        <SearchBox
          search={view.search}
          onSearch={(typed) => update({ search: typed }, { replace: search !== '' && typed !== '' })}
          onSubmit={scrollOnMobile}
        />
        <CategoryStrip
          categories={offered}
          onShowAll={showAll}
          selectedId={view.myTools ? undefined : view.categoryId}
          onSelect={(categoryId) => {
            update({ categoryId });
            scrollOnMobile();
          }}
        />
        <Segmented
          label="Tools to show"
          options={[
            [false, 'All Tools'],
            [true, MY_TOOLS_LABEL],
          ]}
          value={view.myTools}
          onChange={(myTools) => update({ myTools })}
        />
      </div>

      {/* The sections appear from the top down, so that none pushes another aside. */}
      <div className="mt-6 space-y-10 md:space-y-14">
        {!isReady && <ToolGridSkeleton />}
        {isReady && shelves && shelves.featured.length > 0 && (
          <Shelf
            title={`Featured ${toolsInTitle(site)}`}
            note="Good places to start"
            tools={shelves.featured}
          />
        )}
        {isReady && showsRest && (
          <>
            {shelves && (
              <Trending
                thisWeek={shelves.trending}
                period={view.period}
                onChange={(period) => arrange({ period })}
              />
            )}
            <Results
              myToolsPanel={myToolsPanel}
              view={view}
              update={update}
              arrange={arrange}
              startsInView={isLinkToList}
              list={list}
              shelved={shelves ? [...shelves.featured, ...shelves.trending] : []}
              categories={offered ?? categories}
            />
            <Boundary failed={null}>{shelves && <CollectionShelf title="Collections" />}</Boundary>
            <CategoryLinks categories={offered ?? categories} onShowAll={showAll} />
          </>
        )}
        {isReady && !showsRest && <div className="skeleton h-dvh" />}
      </div>
      {showsAll && offered && (
        <LazyDialog failure="Could not show the categories" subject="The list" onClose={hideAll}>
          <AllCategoriesDialog categories={offered} onClose={hideAll} />
        </LazyDialog>
      )}
    </div>
  );
}
