import { useMemo, useState } from 'react';
import { AdminPanel } from '#components/admin/section.tsx';
import { Button } from '#components/button.tsx';
import type { AdminCategory } from '#data/categories/categories.ts';
import { nearGroups } from '#domain/near-categories.ts';
import { formatNumber, plural } from '#lib/format.ts';

const GROUPS_AT_FIRST = 3;

export function NearMatches({
  categories,
  onMerge,
}: {
  categories: AdminCategory[];
  onMerge: (ids: number[]) => void;
}) {
  const [showsAll, setShowsAll] = useState(false);
  const groups = useMemo(
    () =>
      nearGroups(
        categories
          .map((category) => ({ ...category, name: category.path }))
          .toSorted((a, b) => b.tool_count - a.tool_count),
      ).toSorted((a, b) => b.length - a.length),
    [categories],
  );
  if (groups.length === 0) return null;

  return (
    <AdminPanel
      title="Near matches"
      description={`${plural(groups.length, 'set')} of names that may mean the same.`}
      actions={
        groups.length > GROUPS_AT_FIRST && (
          <Button
            className="btn-quiet btn-sm"
            aria-expanded={showsAll}
            onClick={() => setShowsAll(!showsAll)}
          >
            {showsAll ? 'Show fewer' : `Show all ${groups.length}`}
          </Button>
        )
      }
    >
      <ul className="-my-2 divide-y">
        {groups.slice(0, showsAll ? undefined : GROUPS_AT_FIRST).map((group) => (
          <li key={group[0]?.id} className="flex items-center justify-between gap-3 py-2">
            <div className="flex min-w-0 flex-wrap gap-1.5">
              {group.map(({ id, path, tool_count }) => (
                <span key={id} className="chip">
                  <span className="wrap-anywhere text-ink">{path}</span> {formatNumber(tool_count)}
                </span>
              ))}
            </div>
            <Button className="btn-sm" onClick={() => onMerge(group.map(({ id }) => id))}>
              Review <span className="sr-only">names like {group[0]?.path}</span>
            </Button>
          </li>
        ))}
      </ul>
    </AdminPanel>
  );
}
