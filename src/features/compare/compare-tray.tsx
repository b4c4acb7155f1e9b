import { useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { useEffect } from 'react';
import { Link, matchPath, useLocation } from 'react-router-dom';
import { Button } from '#components/button.tsx';
import { ToolLogo } from '#components/tool-logo.tsx';
import { COMPARE } from '#config/limits.ts';
import { paths, ROUTES } from '#config/paths.ts';
import { compareQuery } from '#data/tools/compare-tools.ts';
import { comparedTools } from '#entities/compare/compared-tools.ts';
import { useStore } from '#lib/stored-value.ts';

/** Where tools are chosen. On other pages the tray would only cover a text or a form's button. */
const PAGES = [
  'home',
  'category',
  'search',
  'tag',
  'tool',
  'alternatives',
  'collection',
  'sharedTools',
] as const;

function Tray({ ids }: { ids: number[] }) {
  // The comparison's own query, so that its page opens at once.
  const { data, isPlaceholderData } = useQuery(compareQuery(ids));
  useEffect(() => {
    // A deleted tool gives up its place.
    if (data && !isPlaceholderData && data.length < ids.length) comparedTools.set(data.map(({ id }) => id));
  }, [data, isPlaceholderData, ids]);

  return (
    <aside
      aria-label="Tools to compare"
      data-tray
      className="panel fixed right-3 bottom-3 z-30 flex animate-rise items-center gap-1.5 border-accent/50 p-1.5 shadow-2xl shadow-shade md:right-1/2 md:bottom-6 md:translate-x-1/2"
    >
      {ids.map((id) => {
        const tool = data?.find((each) => each.id === id);
        return (
          <button
            key={id}
            type="button"
            title={tool?.name}
            aria-label={`Remove ${tool?.name ?? 'a tool'} from the comparison`}
            className="group relative"
            onClick={() => comparedTools.set(ids.filter((each) => each !== id))}
          >
            {tool ? (
              <ToolLogo tool={tool} className="size-8 text-sm md:size-10" />
            ) : (
              <span className="block size-8 rounded-box bg-raised md:size-10" />
            )}
            <X
              size={14}
              className="absolute -top-1 -right-1 rounded-full border bg-night text-muted group-hover:text-ink"
            />
          </button>
        );
      })}
      <Link to={paths.compare(ids)} className="btn btn-primary ml-1 px-3">
        {ids.length < COMPARE.least ? 'Compare with…' : `Compare ${ids.length}`}
      </Link>
      <Button className="btn-quiet px-2 max-md:hidden" onClick={() => comparedTools.set([])}>
        Clear
      </Button>
    </aside>
  );
}

export function CompareTray() {
  const ids = useStore(comparedTools);
  const { pathname } = useLocation();
  return ids.length > 0 && PAGES.some((page) => matchPath(ROUTES[page], pathname)) && <Tray ids={ids} />;
}
