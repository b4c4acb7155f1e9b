import type { Category } from '#data/directory/get-overview.ts';
import { formatCount } from '#lib/format.ts';

interface CategoryFamilyProps {
  /** A parent, and then its children. */
  family: Category[];
  selectedId: number;
  onSelect: (id: number) => void;
}

export function CategoryFamily({ family, selectedId, onSelect }: CategoryFamilyProps) {
  return (
    <div
      role="group"
      aria-label="Subcategories"
      className="no-scrollbar -mx-4 mb-4 flex gap-2 overflow-x-auto px-4 py-1 md:flex-wrap"
    >
      {family.map(({ id, name, parent_id, tool_count }) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === selectedId}
          className="chip h-8 shrink-0 gap-1.5 px-3 hover:border-accent/60 aria-pressed:border-accent aria-pressed:bg-accent/15"
          onClick={() => onSelect(id)}
        >
          <span className="text-sm text-ink">{parent_id ? name : `All ${name}`}</span>{' '}
          {formatCount(tool_count)}
        </button>
      ))}
    </div>
  );
}
