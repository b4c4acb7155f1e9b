import { X } from 'lucide-react';

export function RemovableChip({
  text,
  label,
  onRemove,
}: {
  text: string;
  label: string;
  onRemove: () => void;
}) {
  return (
    <li className="chip gap-0 py-0 pr-0 wrap-anywhere text-ink">
      {text}
      <button
        type="button"
        aria-label={label}
        className="grid size-6 shrink-0 place-items-center rounded-full text-muted hover:text-ink"
        onClick={onRemove}
      >
        <X size={12} />
      </button>
    </li>
  );
}
