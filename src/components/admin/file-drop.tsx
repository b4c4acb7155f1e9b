import { FileUp } from 'lucide-react';
import { useId, useState } from 'react';
import { cx } from '#lib/cx.ts';

interface FileDropProps {
  label: string;
  hint: string;
  accept?: string;
  onFile?: (file: File) => void;
  /** Lets several be chosen at once. */
  onFiles?: (files: File[]) => void;
}

/** The input covers the whole box, so the browser itself handles clicks, keys and drops. */
export function FileDrop({ label, hint, accept, onFile, onFiles }: FileDropProps) {
  const id = useId();
  const [isOver, setOver] = useState(false);
  return (
    <div
      className={cx(
        'relative grid justify-items-center gap-1 rounded-box border border-dashed px-4 py-8 text-center outline-accent transition-colors hover:bg-raised has-focus-visible:outline-2',
        isOver ? 'border-accent bg-raised' : 'border-edge',
      )}
    >
      <FileUp size={22} className="mb-1 text-accent" />
      <label htmlFor={id} className="text-sm font-medium">
        {label}
      </label>
      <p id={`${id}-hint`} className="text-xs text-muted">
        {hint}
      </p>
      <input
        id={id}
        type="file"
        accept={accept}
        multiple={onFiles !== undefined}
        aria-describedby={`${id}-hint`}
        className="absolute inset-0 size-full cursor-pointer opacity-0"
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={() => setOver(false)}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Lets the same file be chosen again once it has been repaired.
          target.value = '';
          if (!files[0]) return;
          onFile?.(files[0]);
          onFiles?.(files);
        }}
      />
    </div>
  );
}
