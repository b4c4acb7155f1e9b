import * as v from 'valibot';
import { ConfirmDialog } from '#components/admin/confirm-dialog.tsx';
import { SelectField } from '#components/admin/fields.tsx';
import { useSchemaForm } from '#components/form/use-schema-form.ts';
import { Options } from '#components/options.tsx';
import { namesOf, useMoveCategories } from '#data/categories/categories.ts';
import type { CategoriesDialogProps } from './merge-dialog.tsx';

export function MoveDialog({ chosen, categories, onDone, onClose }: CategoriesDialogProps) {
  const move = useMoveCategories();
  const form = useSchemaForm(v.object({ parentId: v.string() }), { parentId: '' });
  const tops = categories.filter(({ parent_id }) => !parent_id);
  const parent = tops.find(({ id }) => String(id) === form.watch('parentId'));
  const others = chosen.filter(({ id }) => id !== parent?.id);
  const parents = parent
    ? others.filter(({ id }) => categories.some(({ parent_id }) => parent_id === id))
    : [];
  const moving = others.filter((category) => !parents.includes(category));

  return (
    <ConfirmDialog
      title={`Move ${namesOf(chosen)}`}
      description="A parent's page also lists the tools of its subcategories."
      confirmLabel="Move"
      destructive={false}
      form={form}
      onConfirm={() => moving.length > 0 && move.mutateAsync({ categories: moving, parent }).then(onDone)}
      onClose={onClose}
    >
      <SelectField
        label="Move under"
        hint={parents.length > 0 && `${namesOf(parents)} will stay, since a parent cannot have a parent.`}
        {...form.field('parentId')}
      >
        <option value="">Nothing (top level)</option>
        <Options of={tops.map(({ id, name }) => [id, name])} />
      </SelectField>
    </ConfirmDialog>
  );
}
