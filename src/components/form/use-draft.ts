import { useEffect } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { asRecord, storedValue } from '#lib/stored-value.ts';

/** For this tab only: the next person at a shared browser must not find them. */
const drafts = storedValue('formDrafts', asRecord, 'sessionStorage');

export const keepDraft = (name: string, draft: object | undefined) =>
  drafts.set({ ...drafts.get(), [name]: draft });

/** Keeps what is typed into a form of texts, and puts it back after Back or a reload. A reset forgets it. */
export function useDraft<Texts extends FieldValues>(
  name: string,
  { getValues, reset, subscribe, formState: { defaultValues } }: UseFormReturn<Texts>,
) {
  // The form hands out a new copy of these on its first submit, and a reset then would wipe its errors.
  const untouched = JSON.stringify(defaultValues);
  useEffect(() => {
    const kept = Object.entries(asRecord(drafts.get()[name])).filter(([, text]) => typeof text === 'string');
    if (kept.length > 0) reset({ ...getValues(), ...Object.fromEntries(kept) }, { keepDefaultValues: true });
    return subscribe({
      formState: { values: true },
      callback: ({ values }) => keepDraft(name, JSON.stringify(values) === untouched ? undefined : values),
    });
  }, [name, untouched, getValues, reset, subscribe]);
}
