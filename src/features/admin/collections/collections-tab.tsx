import { useQuery } from '@tanstack/react-query';
import { Eye, EyeOff, Pencil, Plus, Trash2, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { ACTIONS, type Column, DataTable } from '#components/admin/data-table.tsx';
import { IconButton } from '#components/admin/icon-button.tsx';
import { AdminSection } from '#components/admin/section.tsx';
import { StatusBadge } from '#components/admin/status-badge.tsx';
import { Button } from '#components/button.tsx';
import { TRASH_DAYS } from '#config/limits.ts';
import { paths } from '#config/paths.ts';
import {
  type CollectionRow,
  collectionRowsQuery,
  useDeleteCollection,
  usePublishCollection,
  useRestoreCollection,
} from '#data/collections/admin-collections.ts';
import { formatMoment } from '#lib/format.ts';
import { CollectionDialog } from './collection-dialog.tsx';

function Title({ row: { title, slug, is_published, deleted_at } }: { row: CollectionRow }) {
  const address = `/best/${slug}`;
  return (
    <>
      <p className="font-medium wrap-anywhere">{title}</p>
      <div className="text-xs wrap-anywhere text-muted">
        {is_published && !deleted_at ? (
          <a href={paths.collection(slug)} target="_blank" rel="noreferrer" className="link">
            {address}
          </a>
        ) : (
          address
        )}
      </div>
    </>
  );
}

const TITLE: Column<CollectionRow> = { header: 'Title', cell: (row) => <Title row={row} /> };

const COLUMNS: Column<CollectionRow>[] = [
  TITLE,
  {
    header: 'Status',
    className: 'md:w-28',
    cell: ({ is_published }) =>
      is_published ? <StatusBadge tone="good">Published</StatusBadge> : <StatusBadge>Draft</StatusBadge>,
  },
  {
    header: 'Picks',
    className: 'md:w-36',
    cell: ({ pick_count, shown_count }) =>
      shown_count < pick_count ? `${pick_count} (${pick_count - shown_count} not listed)` : pick_count,
  },
  { header: 'Edited', className: 'text-muted md:w-48', cell: (row) => formatMoment(row.updated_at) },
];

export function CollectionsTab() {
  const query = useQuery(collectionRowsQuery);
  const [editing, setEditing] = useState<{ id?: number }>();
  const publish = usePublishCollection();
  const remove = useDeleteCollection();
  const restore = useRestoreCollection();
  const deleted = query.data?.filter(({ deleted_at }) => deleted_at) ?? [];

  const actions = ({ id, title, is_published }: CollectionRow) => (
    <div className="flex gap-1 md:justify-end">
      <IconButton icon={Pencil} action="Edit" name={title} onClick={() => setEditing({ id })} />
      <IconButton
        icon={is_published ? EyeOff : Eye}
        action={is_published ? 'Unpublish' : 'Publish'}
        name={title}
        onClick={() => publish.mutate({ id, isPublished: !is_published })}
      />
      <IconButton icon={Trash2} action="Delete" name={title} onClick={() => remove.mutate(id)} />
    </div>
  );
  const restoreButton = ({ id, title }: CollectionRow) => (
    <Button className="btn-sm" onClick={() => restore.mutate(id)}>
      <Undo2 size={14} /> Restore <span className="sr-only">{title}</span>
    </Button>
  );

  return (
    <>
      <AdminSection
        title="Collections"
        description="Your own ranked lists. Visitors find a published one on the home page and on the page of each pick."
        actions={
          <Button className="btn-sm" onClick={() => setEditing({})}>
            <Plus size={14} /> New collection
          </Button>
        }
      >
        <DataTable
          label="Collections"
          columns={[...COLUMNS, { ...ACTIONS, className: 'md:w-32', cell: actions }]}
          rows={query.data?.filter(({ deleted_at }) => !deleted_at)}
          query={query}
          errorTitle="Could not load the collections"
          empty='No collections yet. Start with one such as "Best tools for podcasters".'
        />
      </AdminSection>
      {deleted.length > 0 && (
        <AdminSection title="Deleted" description={`A collection can be restored for ${TRASH_DAYS} days.`}>
          <DataTable
            label="Deleted collections"
            columns={[TITLE, { ...ACTIONS, align: 'right', cell: restoreButton }]}
            rows={deleted}
            empty=""
          />
        </AdminSection>
      )}
      {editing && <CollectionDialog id={editing.id} onClose={() => setEditing(undefined)} />}
    </>
  );
}
