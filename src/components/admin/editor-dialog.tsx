import { type ReactNode, type Ref, useRef, useState } from 'react';
import { Dialog } from '../ui/dialog.tsx';
import { ConfirmDialog } from './confirm-dialog.tsx';

/** What an `EditorDialog` gives its form. */
export interface EditorProps {
  ref: Ref<{ hasChanges: boolean }>;
  onSaved: () => void;
  onCancel: () => void;
}

interface EditorDialogProps {
  title: string;
  description?: string;
  onClose: () => void;
  children: (editor: EditorProps) => ReactNode;
}

/** Holds a long form, and asks before its changes are thrown away. Open for as long as it is mounted. */
export function EditorDialog({ onClose, children, ...heading }: EditorDialogProps) {
  const form = useRef<{ hasChanges: boolean }>(null);
  const [isConfirming, setConfirming] = useState(false);
  const cancel = () => (form.current?.hasChanges ? setConfirming(true) : onClose());

  return (
    <Dialog {...heading} size="lg" keepOnOutsideClick onClose={cancel}>
      {children({ ref: form, onSaved: onClose, onCancel: cancel })}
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
