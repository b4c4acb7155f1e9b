import { Button } from '#components/button.tsx';
import { Dialog } from '#components/ui/dialog.tsx';
import { type FieldName, TOOL_FIELDS } from '#domain/tool-fields.ts';
import { sourceLines } from '#formats/export/sources-cell.ts';
import { changedFields, combine, type FormValues } from './form-values.ts';

interface ConflictDialogProps {
  /** What the form was opened on. */
  base: FormValues;
  mine: FormValues;
  newer: FormValues;
  onSave: (values: FormValues) => void;
  onLoadNewer: () => void;
  onClose: () => void;
}

export function ConflictDialog({ base, mine, newer, onSave, onLoadNewer, onClose }: ConflictDialogProps) {
  const myChanges = changedFields(base, mine);
  return (
    <Dialog
      title="This tool has changed since you opened it"
      description="Nothing has been saved yet. These were changed elsewhere:"
      onClose={onClose}
    >
      <dl className="space-y-2 text-sm">
        {changedFields(base, newer).map((name) => (
          <div key={name}>
            <dt className="text-xs text-muted">
              {TOOL_FIELDS[name].label}
              {myChanges.includes(name) && (
                <span className="text-warn"> (you changed it too; saving keeps yours)</span>
              )}
            </dt>
            <dd className="line-clamp-3 wrap-anywhere">{describe(newer[name], name)}</dd>
          </div>
        ))}
      </dl>
      <div className="mt-5 flex flex-wrap justify-end gap-2 max-sm:*:w-full">
        <Button onClick={onLoadNewer}>Discard mine</Button>
        <Button onClick={() => onSave(mine)}>Overwrite with mine</Button>
        <Button className="btn-primary" onClick={() => onSave(combine(base, mine, newer))}>
          Save both
        </Button>
      </div>
    </Dialog>
  );
}

function describe(value: FormValues[keyof FormValues], name: FieldName) {
  if (typeof value === 'object' && !Array.isArray(value)) return sourceLines(value).join('; ') || 'Cleared';
  const text = Array.isArray(value) ? value.join(', ') : String(value);
  if (text === '') return 'Cleared';
  if (text === 'true' || text === 'false') return text === 'true' ? 'Yes' : 'No';
  if (name === 'other_category_ids') return 'Changed';
  return name === 'category_id' ? 'Moved to another' : text;
}
