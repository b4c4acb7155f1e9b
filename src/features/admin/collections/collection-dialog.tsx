import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { ConfirmDialog } from '#components/admin/confirm-dialog.tsx';
import { LoadError } from '#components/load-error.tsx';
import { Dialog } from '#components/ui/dialog.tsx';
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
  const [hasChanges, setHasChanges] = useState(false);
  const [isConfirming, setConfirming] = useState(false);
  const cancel = () => (hasChanges ? setConfirming(true) : onClose());
  const formOn = (stored?: StoredCollection) => (
    <CollectionForm stored={stored} onDirtyChange={setHasChanges} onSaved={onClose} onCancel={cancel} />
  );

  return (
    <Dialog title={id ? 'Edit collection' : 'New collection'} size="lg" keepOnOutsideClick onClose={cancel}>
      {id ? <WithStored id={id}>{formOn}</WithStored> : formOn()}
      {isConfirming && (
        <ConfirmDialog
          title="Discard your changes?"
          description="They have not been saved."
          confirmLabel="Discard"
          onConfirm={onClose}
          onClose={() => setConfirming(false)}
        />
      )}
    </Dialog>
  );
}
