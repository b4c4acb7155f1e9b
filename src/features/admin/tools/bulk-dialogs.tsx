import { useQuery } from '@tanstack/react-query';
import * as v from 'valibot';
import { useForm, useWatch } from 'react-hook-form';
import { ConfirmDialog } from '#components/admin/confirm-dialog.tsx';
import { CheckboxField, SelectField, TextField } from '#components/admin/fields.tsx';
import { useSchemaForm } from '#components/form/use-schema-form.ts';
import { LoadError } from '#components/load-error.tsx';
import { Options } from '#components/options.tsx';
import { categoriesQuery } from '#data/categories/categories.ts';
import { useTagTools, useUpdateTools, usePublishTools } from '#data/tools/change-tools.ts';
import { BatchProgress } from '#entities/tools/batch-progress.tsx';
import { plural } from '#lib/format.ts';

interface BulkDialogProps {
  ids: number[];
  onDone: () => void;
  onClose: () => void;
}

export function RecategoriseDialog({ ids, onDone, onClose }: BulkDialogProps) {
  const { data: categories, error, refetch } = useQuery(categoriesQuery);
  const update = useUpdateTools();
  const find = (id: string) => categories?.find((category) => String(category.id) === id);
  const schema = v.object({
    id: v.pipe(
      v.string(),
      v.check((id) => Boolean(find(id)), 'Choose a category.'),
    ),
  });
  const form = useSchemaForm(schema, { id: '' });
  const move = ({ id }: { id: string }) =>
    update.mutateAsync({ ids, categoryId: Number(id), summary: `Moved to ${find(id)?.name}.` }).then(onDone);

  return (
    <ConfirmDialog
      title={`Move ${plural(ids.length, 'tool')}`}
      description="This replaces the main category of each. Further categories stay."
      confirmLabel="Move"
      destructive={false}
      form={form}
      onConfirm={move}
      onClose={onClose}
    >
      <SelectField
        label="Category"
        hint={
          error &&
          !categories && <LoadError size="line" title="Failed to fetch categories." retry={refetch} />
        }
        {...form.field('id')}
      >
        <option value="">{categories || error ? 'Choose a category' : 'Loading...'}</option>
        <Options of={categories?.map(({ id, path }) => [id, path])} />
      </SelectField>
      <BatchProgress />
    </ConfirmDialog>
  );
}

export function TagDialog({ ids, onDone, onClose }: BulkDialogProps) {
  const change = useTagTools();
  const form = useForm({ defaultValues: { tag: '', remove: false } });
  const isRemoval = useWatch({ control: form.control, name: 'remove' });
  return (
    <ConfirmDialog
      title={`Tag ${plural(ids.length, 'tool')}`}
      description="Their other tags stay."
      confirmLabel={isRemoval ? 'Remove tag' : 'Add tag'}
      destructive={false}
      form={form}
      onConfirm={({ tag, remove }) => change.mutateAsync({ ids, tag: tag.trim(), remove }).then(onDone)}
      onClose={onClose}
    >
      <TextField label="Tag" className="mb-3" autoComplete="off" {...form.register('tag')} />
      <CheckboxField label="Remove it instead" {...form.register('remove')} />
      <BatchProgress />
    </ConfirmDialog>
  );
}

export function PublishDialog({ ids, onDone, onClose }: BulkDialogProps) {
  const change = usePublishTools();
  const form = useForm({ defaultValues: { when: 'now', on: '' } });
  const when = useWatch({ control: form.control, name: 'when' });
  const confirm = ({ on }: { on: string }) =>
    change
      .mutateAsync({ ids, publish: when !== 'draft', on: when === 'later' ? on : undefined })
      .then(onDone);
  return (
    <ConfirmDialog
      title={`Publish ${plural(ids.length, 'tool')}`}
      description="No visitor sees a draft. Scheduling leaves alone what is published already."
      confirmLabel={{ now: 'Publish', later: 'Schedule' }[when] ?? 'Unpublish'}
      destructive={false}
      form={form}
      onConfirm={confirm}
      onClose={onClose}
    >
      <SelectField label="When" {...form.register('when')}>
        <Options
          of={[
            ['now', 'Now'],
            ['later', 'On a day'],
            ['draft', 'Not yet: make them drafts'],
          ]}
        />
      </SelectField>
      {when === 'later' && (
        <TextField label="Day, in UTC" type="date" required className="mt-3" {...form.register('on')} />
      )}
      <BatchProgress />
    </ConfirmDialog>
  );
}
