import { useMemo, useState } from 'react';
import { PagedTable } from '#components/admin/paged-table.tsx';
import { Button } from '#components/button.tsx';
import type { ImportPlan } from '#formats/import/plan/plan-import.ts';
import { byPlace } from '#formats/import/skip.ts';
import type { SkippedRow } from '#formats/import/types.ts';
import { formatNumber } from '#lib/format.ts';
import { NewCategories, type NewCategoriesProps } from './new-categories.tsx';
import { REFUSED_COLUMNS, TOOL_COLUMNS, UPDATE_COLUMNS } from './row-columns.tsx';

interface PreviewRowsProps {
  plan: ImportPlan;
  skipped: SkippedRow[];
  isUpdating: boolean;
  categories: NewCategoriesProps;
}

function sortRows({ newTools, updates, unchanged, duplicates, refused }: ImportPlan, skipped: SkippedRow[]) {
  const tools = [...newTools, ...updates.map(({ tool }) => tool), ...unchanged];
  return {
    New: newTools,
    Changed: updates,
    Unchanged: unchanged,
    'With notes': tools.filter(({ notes }) => notes.length > 0).toSorted(byPlace),
    Duplicate: [...duplicates, ...skipped.filter(({ kind }) => kind === 'duplicate')].toSorted(byPlace),
    Skipped: [...refused, ...skipped.filter(({ kind }) => kind !== 'duplicate')].toSorted(byPlace),
  };
}

export function PreviewRows({ plan, skipped, isUpdating, categories }: PreviewRowsProps) {
  const rows = useMemo(() => sortRows(plan, skipped), [plan, skipped]);
  const views = { ...rows, 'New categories': categories.found };
  type View = keyof typeof views;
  const names = (Object.keys(views) as View[]).filter((name) => {
    if (name === 'Changed' || name === 'Unchanged') return isUpdating;
    return name === 'With notes' || name === 'New categories' ? views[name].length > 0 : true;
  });
  const [chosen, setChosen] = useState<View>();
  const first = isUpdating && (plan.updates.length > 0 || plan.newTools.length === 0) ? 'Changed' : 'New';
  const view = chosen && names.includes(chosen) ? chosen : first;
  const table = { label: `${view} rows`, empty: 'No rows.', inDialog: true };
  const nearCount = categories.found.filter(
    ({ name, near }) => near && !categories.accepted.has(name),
  ).length;

  return (
    <div className="space-y-3">
      <div role="group" aria-label="Rows to show" className="flex flex-wrap gap-2">
        {names.map((name) => (
          <Button
            key={name}
            aria-pressed={name === view}
            className="btn-sm aria-pressed:border-accent aria-pressed:bg-accent/15"
            onClick={() => setChosen(name)}
          >
            {name} <span className="text-muted tabular-nums">{formatNumber(views[name].length)}</span>
            {name === 'New categories' && nearCount > 0 && (
              <span className="text-warn"> · {formatNumber(nearCount)} near another</span>
            )}
          </Button>
        ))}
      </div>
      {view === 'New categories' ? (
        <NewCategories {...categories} />
      ) : view === 'Changed' ? (
        <PagedTable key={view} {...table} columns={UPDATE_COLUMNS} rows={views[view]} />
      ) : view === 'Duplicate' || view === 'Skipped' ? (
        <PagedTable key={view} {...table} columns={REFUSED_COLUMNS} rows={views[view]} />
      ) : (
        <PagedTable key={view} {...table} columns={TOOL_COLUMNS} rows={views[view]} />
      )}
    </div>
  );
}
