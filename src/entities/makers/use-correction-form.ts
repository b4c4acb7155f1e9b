import { useForm, useWatch } from 'react-hook-form';
import * as v from 'valibot';
import { keepDraft, useDraft } from '#components/form/use-draft.ts';
import type { Correction } from '#data/makers/corrections.ts';
import {
  type Correctable,
  type CorrectableValues,
  isFact,
  listedValue,
  NO_SOURCE_TEXT,
  Quote,
  SourceUrl,
} from '#domain/makers/corrections.ts';
import { fromTyped, toTyped, type Typed } from '#entities/proposals/edited-value.ts';

interface Values extends Typed {
  subject: Correctable;
  sourceUrl: string;
  quote: string;
}

export type CorrectionForm = ReturnType<typeof useCorrectionForm>;

/** A correction as it is typed. Each subject starts from what the listing says. A maker needs no source. */
export function useCorrectionForm(tool: CorrectableValues & { id: number }, sender: 'visitor' | 'maker') {
  const startOf = (subject: Correctable): Values => ({
    ...toTyped(listedValue(tool, subject)),
    subject,
    sourceUrl: '',
    quote: '',
  });
  const form = useForm({ defaultValues: startOf('starting_price') });
  const draftName = `correction-${sender}-${tool.id}`;
  useDraft(draftName, form);
  const subject = useWatch({ control: form.control, name: 'subject' });

  function read(typed: Values): Correction {
    const value = fromTyped(subject, typed, 'Please say what it should be.');
    const sourceUrl = v.parse(SourceUrl, typed.sourceUrl);
    const quote = isFact(subject) ? v.parse(Quote, typed.quote) : '';
    if (!sourceUrl && (sender === 'visitor' || quote)) throw new Error(NO_SOURCE_TEXT);
    return { subject, value, sourceUrl, quote };
  }

  return {
    sender,
    subject,
    listed: listedValue(tool, subject),
    register: form.register,
    fault: form.formState.errors.root?.message,
    choose: (next: Correctable) =>
      form.reset({ ...startOf(next), sourceUrl: form.getValues('sourceUrl') }, { keepDefaultValues: true }),
    forgetDraft: () => keepDraft(draftName, undefined),
    onSubmit: (send: (correction: Correction) => unknown) =>
      form.handleSubmit((typed) => {
        try {
          send(read(typed));
        } catch (error) {
          form.setError('root', { message: (error as Error).message });
        }
      }),
  };
}
