import { SelectField, TextField } from '#components/admin/fields.tsx';
import { Options } from '#components/options.tsx';
import { CORRECTABLE, type Correctable, isFact } from '#domain/makers/corrections.ts';
import { SUBJECT_LABELS, wordsFor } from '#entities/proposals/subjects.ts';
import { ValueFields } from '#entities/proposals/value-fields.tsx';
import type { CorrectionForm } from './use-correction-form.ts';

export function CorrectionFields({ form }: { form: CorrectionForm }) {
  const { sender, subject, listed, register, choose } = form;
  return (
    <>
      <SelectField
        label="What is it about?"
        hint={
          <span className="line-clamp-2 wrap-anywhere">
            {listed === undefined ? 'The listing does not say yet.' : `The listing says: ${wordsFor(listed)}`}
          </span>
        }
        value={subject}
        onChange={({ target }) => choose(target.value as Correctable)}
      >
        <Options of={CORRECTABLE.map((each) => [each, SUBJECT_LABELS[each]])} />
      </SelectField>
      <div key={subject} className="flex flex-wrap gap-3 *:min-w-0 *:flex-1 *:basis-28">
        <ValueFields subject={subject} register={register} listHint="One to a line." />
      </div>
      <TextField
        label={sender === 'maker' ? 'Source (optional)' : 'Source'}
        hint="A page that says so, best on the tool’s own site."
        inputMode="url"
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        placeholder="https://"
        {...register('sourceUrl')}
      />
      {isFact(subject) && (
        <TextField label="That page’s exact words (optional)" autoComplete="off" {...register('quote')} />
      )}
    </>
  );
}
