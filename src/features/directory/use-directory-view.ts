import { useEffect, useMemo } from 'react';
import { useLocation, useNavigate, useParams } from 'react-router-dom';
import { paths } from '#config/paths.ts';
import type { Category } from '#data/directory/get-overview.ts';
import { lastResults } from '#entities/directory/last-results.ts';
import { changeView, parseView, type View } from '#entities/directory/view.ts';
import { asRecord } from '#lib/stored-value.ts';
import { addressOf, viewFromAddress } from './view-address.ts';

export type UpdateView = (change: Partial<View>, options?: { replace?: boolean }) => void;
/** Changes how the page is laid out, with no new entry in the history. */
export type ArrangeView = (change: Partial<Pick<View, 'period' | 'showsFilters'>>) => void;

/** The view and its one updater. `categories` is undefined while they load. */
export function useDirectoryView(categories: Category[] | undefined) {
  const location = useLocation();
  const navigate = useNavigate();
  const { slug, tag } = useParams();

  const { view, isFromLink, isWaiting, isOldWayIn } = useMemo(() => {
    const given = Object.fromEntries(new URLSearchParams(location.search));
    const saved = asRecord(location.state).view;
    const ofPath = { ...(slug && { category: slug }), ...(tag && { tag: tag.replaceAll('-', ' ') }) };
    return {
      view: saved ? parseView(saved) : viewFromAddress({ ...given, ...ofPath }, categories ?? []),
      isFromLink: !saved,
      isWaiting: !saved && Boolean(slug ?? given.category) && !categories,
      isOldWayIn: !saved && location.pathname === paths.home && ('search' in given || 'category' in given),
    };
  }, [location, slug, tag, categories]);

  useEffect(() => {
    if (isWaiting) return;
    const { pathname, search, key } = location;
    if (isOldWayIn) void navigate(paths.home, { replace: true, state: { view } });
    else lastResults.set({ to: pathname + search, state: { view, scrollFrom: key + pathname } });
  }, [view, isOldWayIn, isWaiting, location, navigate]);

  /** A change may come before the last has been drawn, and must not undo it. */
  function latestView() {
    const pending = asRecord(asRecord(history.state).usr).view;
    return pending ? parseView(pending) : view;
  }

  const update: UpdateView = (change, { replace } = {}) => {
    const latest = latestView();
    const next = changeView(latest, change);
    void navigate(addressOf(next, categories ?? []), {
      replace: replace || JSON.stringify(next) === JSON.stringify(latest),
      state: { view: next, isSamePage: true },
    });
  };

  const arrange: ArrangeView = (change) => update({ ...change, page: latestView().page }, { replace: true });

  const isMissing = slug !== undefined && !isWaiting && view.categoryId === 0;
  return { view, update, arrange, isFromLink, isOldWayIn, isWaiting, isMissing };
}
