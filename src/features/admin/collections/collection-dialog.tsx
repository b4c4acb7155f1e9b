import { useQuery } from '@tanstack/react-query';
import { EditorDialog } from '#components/admin/editor-dialog.tsx';
import { Loaded } from '#components/loaded.tsx';
import { storedCollectionQuery } from '#data/collections/admin-collections.ts';
import { CollectionForm } from './collection-form.tsx';

/** Without an id, it adds one. */
export function CollectionDialog({ id, onClose }: { id?: number; onClose: () => void }) {
  const query = useQuery({ ...storedCollectionQuery(id ?? 0), enabled: Boolean(id) });
  return (
    <EditorDialog title={id ? 'Edit collection' : 'New collection'} onClose={onClose}>
      {(editor) =>
        id ? (
          <Loaded query={query} subject="this collection" skeleton="h-[70dvh] bg-raised">
            {(stored) => <CollectionForm stored={stored} {...editor} />}
          </Loaded>
        ) : (
          <CollectionForm {...editor} />
        )
      }
    </EditorDialog>
  );
}
