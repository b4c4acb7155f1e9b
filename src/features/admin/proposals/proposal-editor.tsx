import { useQuery } from '@tanstack/react-query';
import { type KeyboardEvent, useEffect } from 'react';
import { useForm } from 'react-hook-form';
import { SelectField, TextField } from '#components/admin/fields.tsx';
import { FormButtons } from '#components/form/form-buttons.tsx';
import { LoadError } from '#components/load-error.tsx';
import { Options } from '#components/options.tsx';
import { categoriesQuery, useSaveCategory } from '#data/categories/categories.ts';
import type { Proposal } from '#data/proposals/types.ts';
import type { Subject, SubjectValues } from '#domain/site-reading.ts';
import { fromTyped, isYesOrNo, toTyped, type Typed } from '#entities/proposals/edited-value.ts';
import { SUBJECT_LABELS } from '#entities/proposals/subjects.ts';
import { ValueFields } from '#entities/proposals/value-fields.tsx';

interface ProposalEditorProps {
  proposal: Proposal;
  /** The editor stays if it rejects; reporting that is its job. */
  onAccept: (value: SubjectValues[Subject]) => Promise<unknown>;
  onClose: () => void;
}

/** Enter accepts, and Escape leaves. */
export function ProposalEditor({ proposal, onAccept, onClose }: ProposalEditorProps) {
  const { subject } = proposal;
  const label = SUBJECT_LABELS[subject];
  const { register, handleSubmit, setError, setFocus, formState } = useForm({
    defaultValues: toTyped(proposal.subject === 'category' ? proposal.value[0]?.id : proposal.value),
  });
  const categories = useQuery({ ...categoriesQuery, enabled: subject === 'category' });
  const saveCategory = useSaveCategory();
  const isChoice = subject === 'category' ? Boolean(categories.data?.length) : isYesOrNo(subject);
  const isReady = subject !== 'category' || categories.data !== undefined;
  useEffect(() => setFocus(isChoice ? 'choice' : 'text'), [setFocus, isChoice, isReady]);

  async function withNamedCategory(typed: Typed) {
    const name = typed.text.trim();
    if (subject !== 'category' || !name) return typed;
    const known = categories.data?.find((each) => each.name.toLowerCase() === name.toLowerCase());
    return { ...typed, choice: String(known?.id ?? (await saveCategory.mutateAsync({ name }))) };
  }

  const submit = handleSubmit(async (typed) => {
    try {
      const value = fromTyped(subject, await withNamedCategory(typed), 'Give a value, or skip the proposal.');
      await onAccept(value).catch(() => {});
    } catch (error) {
      setError('root', { message: (error as Error).message });
    }
  });

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Escape') onClose();
    const breaksLine = subject === 'key_features' && !event.ctrlKey && !event.metaKey;
    const isOnButton = event.target instanceof HTMLButtonElement;
    if (event.key !== 'Enter' || breaksLine || isOnButton || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (!formState.isSubmitting) void submit();
  }

  function fields() {
    if (subject === 'category') {
      if (categories.error)
        return <LoadError size="line" title="Could not load the categories." retry={categories.refetch} />;
      return (
        categories.data && (
          <>
            <SelectField label={label} {...register('choice')}>
              <option value="">Choose a category</option>
              <Options of={categories.data.map(({ id, path }) => [id, path])} />
            </SelectField>
            <TextField label="Or a new category" {...register('text')} />
          </>
        )
      );
    }
    return (
      <ValueFields subject={subject} register={register} listHint="One to a line. Ctrl+Enter accepts." />
    );
  }

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- The keys come from its fields.
    <form className="space-y-2" onSubmit={submit} onKeyDown={onKeyDown}>
      <div className="grid auto-cols-fr gap-3 sm:grid-flow-col">{fields()}</div>
      <FormButtons
        label="Accept"
        isBusy={formState.isSubmitting}
        error={formState.errors.root?.message}
        onCancel={onClose}
      />
    </form>
  );
}
