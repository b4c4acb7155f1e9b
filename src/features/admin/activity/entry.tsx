import { StatusBadge, type Tone } from '#components/admin/status-badge.tsx';
import { ValueChange } from '#components/admin/value-change.tsx';
import type { AuditEntry, AuditItem } from '#data/activity/list-activity.ts';
import { sourceLines } from '#formats/export/sources-cell.ts';
import { formatNumber, plural } from '#lib/format.ts';

const ACTIONS: Record<string, [label: string, tone: Tone]> = {
  added: ['Added', 'good'],
  imported: ['Imported', 'good'],
  restored: ['Restored', 'good'],
  'partly restored': ['Partly restored', 'warn'],
  changed: ['Changed', 'accent'],
  'marked safe': ['Marked safe', 'accent'],
  counted: ['Counted', 'good'],
  discarded: ['Discarded', 'bad'],
  reopened: ['Reopened', 'neutral'],
  ended: ['Ended', 'neutral'],
  replaced: ['Replaced', 'accent'],
  merged: ['Merged', 'accent'],
  trashed: ['Moved to trash', 'neutral'],
  revoked: ['Revoked', 'bad'],
  deleted: ['Deleted', 'bad'],
  purged: ['Deleted for good', 'bad'],
};

export function EntryAction({ action }: { action: string }) {
  const [label, tone] = ACTIONS[action] ?? [action, 'neutral'];
  return <StatusBadge tone={tone}>{label}</StatusBadge>;
}

function shown(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') return String(value);
  if (value && typeof value === 'object' && !Array.isArray(value)) return shown(sourceLines(value));
  const text = Array.isArray(value) ? value.join(', ') : value;
  return typeof text === 'string' && text !== '' ? text : '(empty)';
}

function Changes({ changes = {} }: Pick<AuditItem, 'changes'>) {
  return Object.entries(changes).map(([column, [from, to]]) => (
    <ValueChange key={column} label={column.replaceAll('_', ' ')} from={shown(from)} to={shown(to)} />
  ));
}

export function EntryDetails({ entry: { subject, row_count, items, label } }: { entry: AuditEntry }) {
  const [first] = items;
  if (row_count === 1 && first) {
    return (
      <>
        <p>
          <span className="text-muted capitalize">{subject}</span>{' '}
          <span className="font-medium">{first.name}</span>
        </p>
        <Changes changes={first.changes} />
      </>
    );
  }
  return (
    <details>
      <summary className="cursor-pointer py-0.5 font-medium">
        {plural(row_count, subject, subject === 'category' ? 'categories' : undefined)}
        {label && <span className="font-normal text-muted"> from {label}</span>}
      </summary>
      <ul className="my-1 space-y-1 border-l pl-3">
        {items.map(({ name, changes }, index) => (
          <li key={index}>
            {name}
            <Changes changes={changes} />
          </li>
        ))}
        {row_count > items.length && (
          <li className="text-muted">and {formatNumber(row_count - items.length)} more</li>
        )}
      </ul>
    </details>
  );
}
