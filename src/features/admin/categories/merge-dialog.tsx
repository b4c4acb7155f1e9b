import { useState } from 'react';
import * as v from 'valibot';
import { ConfirmDialog } from '#components/admin/confirm-dialog.tsx';
import { CheckboxField, SelectField } from '#components/admin/fields.tsx';
import { JobProgress } from '#components/admin/job-progress.tsx';
import { useSchemaForm } from '#components/form/use-schema-form.ts';
import { Options } from '#components/options.tsx';
import { TRASH_DAYS } from '#config/limits.ts';
import { type AdminCategory, namesOf, useMergeCategories } from '#data/categories/categories.ts';
import { formatNumber } from '#lib/format.ts';

export interface CategoriesDialogProps {
  chosen: AdminCategory[];
  categories: AdminCategory[];
  onDone: () => void;
  onClose: () => void;
}

const pathOptions = (categories: AdminCategory[]) => categories.map(({ id, path }) => [id, path] as const);

export function MergeDialog({ chosen, categories, onDone, onClose }: CategoriesDialogProps) {
  const [moved, setMoved] = useState(0);
  const [spared, setSpared] = useState<number[]>([]);
  const merge = useMergeCategories(setMoved);
  const isSeveral = chosen.length > 1;
  const find = (id: string) => categories.find((each) => String(each.id) === id);
  const leavingFor = (id: string) =>
    chosen.filter((each) => String(each.id) !== id && !spared.includes(each.id));
  const schema = v.object({
    intoId: v.pipe(
      v.string(),
      v.check((id) => Boolean(find(id)), 'Choose a category.'),
      v.check((id) => leavingFor(id).length > 0, 'Tick another category to merge into this one.'),
    ),
  });
  const [largest] = chosen.toSorted(
    (a, b) => Number(Boolean(a.parent_id)) - Number(Boolean(b.parent_id)) || b.tool_count - a.tool_count,
  );
  const form = useSchemaForm(
    schema,
    { intoId: isSeveral ? String(largest?.id) : '' },
    { reValidateMode: 'onChange' },
  );
  const intoId = form.watch('intoId');
  const into = find(intoId);
  const from = leavingFor(intoId);

  return (
    <ConfirmDialog
      title={`Merge ${namesOf(chosen)}`}
      description={`Tools and subcategories move to the category that you choose, and what they leave is deleted. You can undo this from the trash for ${TRASH_DAYS} days.`}
      confirmLabel="Merge"
      destructive={false}
      form={form}
      onConfirm={() => into && merge.mutateAsync({ from, into }).then(onDone)}
      onClose={onClose}
    >
      {isSeveral && (
        <div
          role="group"
          aria-label="Categories to merge"
          className="mb-4 max-h-56 space-y-1 overflow-y-auto"
        >
          {chosen.map(({ id, path, tool_count }) => (
            <CheckboxField
              key={id}
              label={`${path} (${formatNumber(tool_count)})`}
              checked={id === into?.id || !spared.includes(id)}
              disabled={id === into?.id}
              onChange={({ target }) =>
                setSpared(target.checked ? spared.filter((each) => each !== id) : [...spared, id])
              }
            />
          ))}
        </div>
      )}
      <SelectField label="Merge into" {...form.field('intoId')}>
        <option value="">Choose a category</option>
        {isSeveral && <Options of={pathOptions(chosen)} />}
        <optgroup label="Other categories">
          <Options of={pathOptions(categories.filter(({ id }) => !chosen.some((each) => each.id === id)))} />
        </optgroup>
      </SelectField>
      {merge.isPending && moved > 0 && (
        <div className="mt-4">
          <JobProgress
            step="Moving tools"
            done={moved}
            total={from.reduce((sum, each) => sum + each.tool_count, 0)}
          />
        </div>
      )}
    </ConfirmDialog>
  );
}
