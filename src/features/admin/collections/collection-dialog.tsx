import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { EditorDialog } from '#components/admin/editor-dialog.tsx';
import { LoadError } from '#components/load-error.tsx';
import { type StoredCollection, storedCollectionQuery } from '#data/collections/admin-collections.ts';
import { CollectionForm } from './collection-form.tsx';

function WithStored({ id, children }: { id: number; children: (stored: StoredCollection) => ReactNode }) {
  const { data, error, refetch } = useQuery(storedCollectionQuery(id));
  if (data) return children(data);
  if (error) return <LoadError title="Could not load this collection" error={error} retry={refetch} />;
  return <div role="status" aria-label="Loading" className="skeleton h-[70dvh] bg-raised" />;
}

/** Without an id, it adds one. */
export function CollectionDialog({ id, onClose }: { id?: number; onClose: () => void }) {
  return (
    <EditorDialog title={id ? 'Edit collection' : 'New collection'} onClose={onClose}>
      {(editor) =>
        id ? (
          <WithStored id={id}>{(stored) => <CollectionForm stored={stored} {...editor} />}</WithStored>
        ) : (
          <CollectionForm {...editor} />
        )
      }
    </EditorDialog>
  );
}
