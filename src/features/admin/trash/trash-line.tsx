import { Trash2, Undo2 } from 'lucide-react';
import { StatusBadge } from '#components/admin/status-badge.tsx';
import { Button } from '#components/button.tsx';
import { useRestoreGroup, useRestoreTools } from '#data/trash/restore.ts';
import type { TrashLine } from '#data/trash/trash.ts';
import { plural } from '#lib/format.ts';

const GROUP_LABELS = { category: 'Category', import: 'Undone import', selection: 'Deleted together' };

function describeContent({ kind, url, tool_count, merged_count }: TrashLine) {
  const tools = plural(tool_count, 'tool');
  if (merged_count === 0) return url ?? (kind === 'selection' ? tools : `With ${tools}`);
  return `${tool_count > 0 ? `With ${tools}. ` : ''}Restoring it moves ${plural(merged_count, 'tool')} back`;
}

export function LineName({ line }: { line: TrashLine }) {
  const { kind, name, tool_count, merged_count } = line;
  return (
    <>
      <p className="flex flex-wrap items-center gap-x-2 font-medium wrap-anywhere">
        {name}
        {kind !== 'tool' && (
          <StatusBadge>
            {merged_count > 0 && tool_count === 0 ? 'Merged category' : GROUP_LABELS[kind]}
          </StatusBadge>
        )}
      </p>
      <p className="line-clamp-1 text-xs break-all text-muted">{describeContent(line)}</p>
    </>
  );
}

export function LineActions({ line: { kind, id, name }, onPurge }: { line: TrashLine; onPurge: () => void }) {
  const tools = useRestoreTools();
  const group = useRestoreGroup();
  const isPending = tools.isPending || group.isPending;
  const restore = () => (kind === 'tool' ? tools.mutate([id]) : group.mutate({ kind, id }));

  return (
    <div className="flex gap-1 md:justify-end">
      <Button isBusy={isPending} className="btn-sm" onClick={restore}>
        <Undo2 size={14} /> {isPending ? 'Restoring...' : 'Restore'} <span className="sr-only">{name}</span>
      </Button>
      <Button className="btn-quiet btn-sm" disabled={isPending} onClick={onPurge}>
        <Trash2 size={14} /> Delete for good <span className="sr-only">{name}</span>
      </Button>
    </div>
  );
}
