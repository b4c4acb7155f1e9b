import { X } from 'lucide-react';
import { cx } from '#lib/cx.ts';

interface RemovableChipProps {
  text: string;
  /** Of its button. */
  label: string;
  className?: string;
  onRemove: () => void;
}

export function RemovableChip({ text, label, className, onRemove }: RemovableChipProps) {
  return (
    <li className={cx('chip gap-0 py-0 pr-0 wrap-anywhere text-ink', className)}>
      {text}
      <button
        type="button"
        aria-label={label}
        className="grid size-[2em] shrink-0 place-items-center rounded-full text-muted hover:text-ink"
        onClick={onRemove}
      >
        <X size="1em" />
      </button>
    </li>
  );
}
