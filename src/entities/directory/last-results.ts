import { useLocation } from 'react-router-dom';
import { paths } from '#config/paths.ts';
import { asRecord, storedValue } from '#lib/stored-value.ts';
import { parseView } from './view.ts';

const OWN_PATH = /^\/[a-z?]/;

/** The list that the visitor last saw in this tab, as the props of a link that returns to it. */
export const lastResults = storedValue(
  'lastResults',
  (stored) => {
    const { to, state } = asRecord(stored);
    const { view, scrollFrom } = asRecord(state);
    return {
      to: typeof to === 'string' && OWN_PATH.test(to) ? to : paths.home,
      state: { view: parseView(view), scrollFrom: typeof scrollFrom === 'string' ? scrollFrom : '' },
    };
  },
  'sessionStorage',
);

/** For a page that lists tools: call it as one of them is opened, so that "Back to results" returns there. */
export function useMarkAsResults() {
  const { pathname, search, key } = useLocation();
  return () =>
    lastResults.set({ to: pathname + search, state: { view: parseView({}), scrollFrom: key + pathname } });
}
