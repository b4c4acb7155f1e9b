import { useQuery } from '@tanstack/react-query';
import { Merge, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { DataTable, ACTIONS } from '#components/admin/data-table.tsx';
import { IconButton } from '#components/admin/icon-button.tsx';
import { AdminSection } from '#components/admin/section.tsx';
import { SelectionBar } from '#components/admin/selection-bar.tsx';
import { Button } from '#components/button.tsx';
import { Pagination } from '#components/pagination.tsx';
import { type AdminCategory, categoriesQuery } from '#data/categories/categories.ts';
import { paging } from '#lib/paged.ts';
import { CATEGORY_COLUMNS } from './category-columns.tsx';
import { CategoryForm } from './category-form.tsx';
import { DeleteDialog } from './delete-dialog.tsx';
import { MergeDialog } from './merge-dialog.tsx';
import { MoveDialog } from './move-dialog.tsx';
import { NearMatches } from './near-matches.tsx';

const PAGE_SIZE = 50;
const DIALOGS = { Merge: MergeDialog, Move: MoveDialog };

export function CategoriesTab() {
  const query = useQuery(categoriesQuery);
  const categories = query.data ?? [];
  const [editedId, setEditedId] = useState<number>();
  const [view, setView] = useState({ search: '', page: 1 });
  const [selectedIds, select] = useState<number[]>([]);
  const [open, setOpen] = useState<{ Dialog: typeof MergeDialog; ids: number[] }>();
  const withIds = (ids: number[] = []) => categories.filter(({ id }) => ids.includes(id));
  const [deleted, setDeleted] = useState<AdminCategory>();
  const selected = withIds(selectedIds);
  const chosen = withIds(open?.ids);
  const edited = categories.find(({ id }) => id === editedId);
  const show = (name: keyof typeof DIALOGS, ids: number[]) => setOpen({ Dialog: DIALOGS[name], ids });

  const matches = query.data?.filter(({ path }) =>
    path.toLowerCase().includes(view.search.trim().toLowerCase()),
  );
  const { page, page_count } = paging(matches?.length ?? 0, view.page, PAGE_SIZE);

  const actions = (category: AdminCategory) => (
    <div className="flex max-md:-ml-2 max-md:gap-2 md:justify-end">
      <IconButton icon={Pencil} action="Edit" name={category.name} onClick={() => setEditedId(category.id)} />
      {categories.length > 1 && (
        <IconButton
          icon={Merge}
          action="Merge"
          name={category.name}
          onClick={() => show('Merge', [category.id])}
        />
      )}
      <IconButton icon={Trash2} action="Delete" name={category.name} onClick={() => setDeleted(category)} />
    </div>
  );

  return (
    <AdminSection title="Categories" description="Visitors are offered a category once it lists a tool.">
      <CategoryForm
        key={edited?.id ?? 'new'}
        category={edited}
        categories={categories}
        onEndEdit={() => setEditedId(undefined)}
      />
      {query.data && <NearMatches categories={query.data} onMerge={(ids) => show('Merge', ids)} />}
      <input
        type="search"
        aria-label="Search categories"
        placeholder="Search categories"
        className="field sm:max-w-xs"
        value={view.search}
        onChange={(event) => setView({ search: event.target.value, page: 1 })}
      />
      <DataTable
        label="Categories"
        columns={[
          ...CATEGORY_COLUMNS,
          { ...ACTIONS, className: 'max-md:col-span-1! max-md:self-end', cell: actions },
        ]}
        rows={matches?.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)}
        query={query}
        selection={{ ids: new Set(selectedIds), onChange: select, rowName: ({ name }) => name }}
        errorTitle="Failed to fetch categories"
        empty={
          categories.length > 0
            ? 'No category has that in its name.'
            : 'No categories yet. Add the first one above.'
        }
      />
      <Pagination page={page} pageCount={page_count} onChange={(next) => setView({ ...view, page: next })} />
      {selected.length > 0 && (
        <SelectionBar
          label="Selected categories"
          count={selected.length}
          controls={
            <Button className="btn-quiet btn-sm" onClick={() => select([])}>
              Clear
            </Button>
          }
        >
          {(['Move', 'Merge'] as const).map((name) => (
            <Button key={name} className="btn-sm" onClick={() => show(name, selectedIds)}>
              {name}
            </Button>
          ))}
        </SelectionBar>
      )}
      {open && chosen.length > 0 && (
        <open.Dialog
          chosen={chosen}
          categories={categories}
          onDone={() => select(selectedIds.filter((id) => !open.ids.includes(id)))}
          onClose={() => setOpen(undefined)}
        />
      )}
      {deleted && (
        <DeleteDialog
          category={withIds([deleted.id])[0] ?? deleted}
          others={categories.filter(({ id }) => id !== deleted.id)}
          onClose={() => setDeleted(undefined)}
        />
      )}
    </AdminSection>
  );
}
