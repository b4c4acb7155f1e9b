import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useImperativeHandle, useRef, useState } from 'react';
import { ConflictChoice } from '#components/admin/conflict-choice.tsx';
import type { EditorProps } from '#components/admin/editor-dialog.tsx';
import { CheckboxField, TextAreaField, TextField } from '#components/admin/fields.tsx';
import { FormButtons } from '#components/form/form-buttons.tsx';
import { useLeaveGuard } from '#components/form/use-leave-guard.ts';
import { useSchemaForm } from '#components/form/use-schema-form.ts';
import { isOutdated } from '#data/api-error.ts';
import {
  type CollectionValues,
  type StoredCollection,
  storedCollectionQuery,
  useSaveCollection,
} from '#data/collections/admin-collections.ts';
import { errorToast } from '#lib/toast.ts';
import { CollectionSchema } from './collection-schema.ts';
import { PicksField } from './picks-field.tsx';

const BLANK: CollectionValues = { title: '', introduction: '', is_published: false, picks: [] };

const valuesOf = ({ title, introduction, is_published, picks } = BLANK) => ({
  title,
  introduction,
  is_published,
  picks,
});

export function CollectionForm({
  stored,
  ref,
  onSaved,
  onCancel,
}: EditorProps & { stored?: StoredCollection }) {
  const queryClient = useQueryClient();
  // What the fields were filled from. `stored` moves on whenever it is read again.
  const [base, setBase] = useState(stored);
  const form = useSchemaForm(CollectionSchema, valuesOf(base), { shouldFocusError: true });
  const save = useSaveCollection();
  const { isDirty } = form.formState;
  useLeaveGuard(isDirty);
  useImperativeHandle(ref, () => ({ hasChanges: isDirty }));

  // A refusal shows at the foot of a long form, and pushes the buttons down.
  const element = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (save.error) element.current?.scrollIntoView({ block: 'end' });
  }, [save.error]);

  const saveOver = (version?: string) =>
    form.handleSubmit((values) => save.mutate({ ...values, id: base?.id, version }, { onSuccess: onSaved }));

  function loadNewer(id: number) {
    queryClient.fetchQuery(storedCollectionQuery(id)).then(
      (newer) => {
        setBase(newer);
        form.reset(valuesOf(newer));
        save.reset();
        form.setFocus('title');
      },
      (error: Error) => errorToast('Could not load this collection', error.message),
    );
  }

  return (
    <form ref={element} className="scroll-mb-6 space-y-4" onSubmit={saveOver(base?.version)}>
      <TextField
        label="Title"
        hint={
          base
            ? `Its address stays /best/${base.slug}`
            : 'Its address is made from this, and then never changes.'
        }
        placeholder="Best tools for podcasters"
        autoComplete="off"
        {...form.field('title')}
      />
      <TextAreaField
        label="Introduction"
        rows={4}
        hint="Who it is for, and how you chose. Search engines get the first paragraph as its summary."
        {...form.field('introduction')}
      />
      <PicksField control={form.control} noteField={(index) => form.field(`picks.${index}.note`)} />
      <CheckboxField label="Published" {...form.register('is_published')} />
      {base && isOutdated(save.error) && (
        <ConflictChoice
          subject="This collection"
          onDiscard={() => loadNewer(base.id)}
          onOverwrite={saveOver()}
        />
      )}
      <FormButtons
        label="Save"
        isPinned
        isBusy={save.isPending}
        error={!isOutdated(save.error) && save.error?.message}
        onCancel={onCancel}
      />
    </form>
  );
}
