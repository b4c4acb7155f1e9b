import { useState } from 'react';
import * as v from 'valibot';
import { ConfirmDialog } from '#components/admin/confirm-dialog.tsx';
import { SelectField } from '#components/admin/fields.tsx';
import { JobProgress } from '#components/admin/job-progress.tsx';
import { useSchemaForm } from '#components/form/use-schema-form.ts';
import { Options } from '#components/options.tsx';
import { TRASH_DAYS } from '#config/limits.ts';
import { type AdminCategory, useDeleteCategory, useMergeCategories } from '#data/categories/categories.ts';
import { useBookingWarning } from '#entities/sponsors/use-booking-warning.tsx';
import { plural } from '#lib/format.ts';

interface DeleteDialogProps {
  category: AdminCategory;
  others: AdminCategory[];
  onClose: () => void;
}

function fateOf({ tool_count: count, sole_count: lost }: AdminCategory, childCount: number) {
  const which =
    lost === count ? `its ${plural(lost, 'tool')}` : `${plural(lost, 'tool')} with no other category`;
  return [
    count === 0 && 'It has no tools.',
    lost > 0 && `This also deletes ${which}. You can restore them from the trash for ${TRASH_DAYS} days.`,
    lost < count && `${plural(count - lost, 'tool')} will stay, in another category.`,
    childCount > 0 && `Its ${plural(childCount, 'subcategory', 'subcategories')} will move to the top level.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function DeleteDialog({ category, others, onClose }: DeleteDialogProps) {
  const [moved, setMoved] = useState(0);
  const deletion = useDeleteCategory(setMoved);
  const merge = useMergeCategories(setMoved);
  const find = (id: string) => others.find((other) => String(other.id) === id);
  // A chosen category may have been deleted elsewhere, and that is no consent to lose the tools.
  const isAnswer = (id: string) => id === '' || Boolean(find(id));
  const schema = v.object({ intoId: v.pipe(v.string(), v.check(isAnswer, 'Choose a category.')) });
  const form = useSchemaForm(schema, { intoId: '' }, { reValidateMode: 'onChange' });
  const intoId = form.watch('intoId');
  const into = find(intoId);
  const { name, tool_count: count, sole_count: lost } = category;
  const booked = useBookingWarning(({ sole_category_id }) => !into && sole_category_id === category.id);
  const confirm = () =>
    into
      ? merge.mutateAsync({ from: [category], into })
      : booked.afterWarning(() => deletion.mutateAsync(category));

  const childCount = others.filter(({ parent_id }) => parent_id === category.id).length;
  const deleteLabel = lost > 0 ? `Delete with ${plural(lost, 'tool')}` : 'Delete';

  return (
    <ConfirmDialog
      title={`Delete ${name}?`}
      description={
        intoId
          ? `Its ${plural(count, 'tool')} will move to the category that you choose, and ${name} will be deleted. You can undo this from the trash for ${TRASH_DAYS} days.`
          : fateOf(category, childCount)
      }
      confirmLabel={intoId ? 'Move and delete' : deleteLabel}
      form={form}
      onConfirm={confirm}
      onClose={onClose}
    >
      {booked.warning}
      {count > 0 && others.length > 0 && (
        <SelectField
          label="Move the tools instead"
          {...form.field('intoId')}
          // The form would read the select again, which falls back to "No" once the chosen option has gone.
          onBlur={undefined}
        >
          <option value="">{lost > 0 ? 'No, delete them' : 'No'}</option>
          <Options of={others.map((other) => [other.id, other.path])} />
        </SelectField>
      )}
      {(merge.isPending || deletion.isPending) && moved > 0 && (
        <div className="mt-4">
          <JobProgress
            step={intoId ? 'Moving tools' : 'Deleting tools'}
            done={moved}
            total={intoId ? count : lost}
          />
        </div>
      )}
    </ConfirmDialog>
  );
}
