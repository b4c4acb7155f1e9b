import { CheckboxField } from '#components/admin/fields.tsx';
import type { Column } from '#components/admin/data-table.tsx';
import { PagedTable } from '#components/admin/paged-table.tsx';
import { Button } from '#components/button.tsx';
import type { NewCategory } from '#formats/import/plan/new-categories.ts';
import { formatNumber, plural } from '#lib/format.ts';

export interface NewCategoriesProps {
  found: NewCategory[];
  /** The names whose near match is used instead. */
  accepted: ReadonlySet<string>;
  onAccepted: (names: ReadonlySet<string>) => void;
}

export function NewCategories({ found, accepted, onAccepted }: NewCategoriesProps) {
  const matched = found.filter(({ near }) => near);
  const used = matched.filter(({ name }) => accepted.has(name)).length;
  const areAllUsed = used === matched.length;

  function toggle(name: string) {
    const names = new Set(accepted);
    if (!names.delete(name)) names.add(name);
    onAccepted(names);
  }

  const columns: Column<NewCategory>[] = [
    {
      header: 'Category',
      className: 'font-medium wrap-anywhere md:w-2/5',
      cell: ({ name, near }) => (near && accepted.has(name) ? <s className="text-muted">{name}</s> : name),
    },
    { header: 'Tools', align: 'right', className: 'md:w-20', cell: ({ count }) => formatNumber(count) },
    {
      header: 'Near match',
      className: 'wrap-anywhere',
      cell: ({ name, near }) =>
        near ? (
          <CheckboxField
            label={`Use ${near}`}
            aria-label={`Use ${near} for ${name}`}
            checked={accepted.has(name)}
            onChange={() => toggle(name)}
          />
        ) : (
          <span className="text-muted">—</span>
        ),
    },
  ];

  return (
    <div className="space-y-3">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <p role="status" className="text-sm text-muted">
          {plural(found.length - used, 'category', 'categories')} will be created.
        </p>
        {matched.length > 0 && (
          <Button
            className="btn-sm"
            onClick={() => onAccepted(new Set(areAllUsed ? [] : matched.map(({ name }) => name)))}
          >
            {areAllUsed
              ? 'Keep all as written'
              : `Use ${plural(matched.length, 'near match', 'near matches')}`}
          </Button>
        )}
      </div>
      <PagedTable
        inDialog
        label="New categories"
        columns={columns}
        rows={[...matched, ...found.filter(({ near }) => !near)]}
        empty="No new categories."
      />
    </div>
  );
}
