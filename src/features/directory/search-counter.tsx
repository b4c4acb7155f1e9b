import { useEffect, useRef } from 'react';
import { useLocation } from 'react-router-dom';
import { ROUTES } from '#config/paths.ts';
import { recordSearch } from '#data/search/record-search.ts';
import { parseView } from '#entities/directory/view.ts';
import { asRecord } from '#lib/stored-value.ts';

/** A search that has stood this long is counted. */
const SEARCH_SETTLED_MS = 2500;

/** Counts a search once it has stood for a while, or once the visitor has opened a tool from it. */
export function SearchCounter() {
  const { state, pathname, search: query } = useLocation();
  const linked = pathname === ROUTES.search && new URLSearchParams(query).get('q');
  const { search } = parseView(asRecord(state).view ?? { search: linked });
  const latest = useRef('');

  useEffect(() => {
    if (latest.current && pathname.startsWith('/tool/')) recordSearch(latest.current);
    latest.current = search;
    const timer = setTimeout(() => search && recordSearch(search), SEARCH_SETTLED_MS);
    return () => clearTimeout(timer);
  }, [search, pathname]);

  return null;
}
