import { ArrowLeft } from 'lucide-react';
import { Link } from 'react-router-dom';
import { paths } from '#config/paths.ts';
import type { ToolDetail } from '#data/tools/types.ts';
import { lastResults } from '#entities/directory/last-results.ts';
import { useStore } from '#lib/stored-value.ts';

export function Breadcrumb({ tool }: { tool: ToolDetail }) {
  return (
    <div className="flex items-center justify-between gap-x-5 py-3 text-sm text-muted md:py-4">
      <Link {...useStore(lastResults)} className="flex h-8 shrink-0 items-center gap-1.5 hover:text-ink">
        <ArrowLeft size={16} /> Back to results
      </Link>
      <nav aria-label="Breadcrumb" className="min-w-0">
        <ol className="flex h-8 items-center gap-2 whitespace-nowrap *:not-first:before:mr-2 *:not-first:before:content-['/'_/_'']">
          <li>
            <Link to={paths.home} className="hover:text-ink">
              Home
            </Link>
          </li>
          <li className="truncate">
            {tool.category_slug ? (
              <Link to={paths.category(tool.category_slug)} className="hover:text-ink">
                {tool.category}
              </Link>
            ) : (
              tool.category
            )}
          </li>
          <li aria-current="page" className="truncate text-ink before:text-muted max-sm:sr-only">
            {tool.name}
          </li>
        </ol>
      </nav>
    </div>
  );
}
