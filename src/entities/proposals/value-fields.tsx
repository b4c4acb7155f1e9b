import type { UseFormRegisterReturn } from 'react-hook-form';
import { SelectField, TextAreaField, TextField } from '#components/admin/fields.tsx';
import { Options } from '#components/options.tsx';
import type { Subject } from '#domain/site-reading.ts';
import { PERIOD_LABELS, TOOL_FIELDS } from '#domain/tool-fields.ts';
import { isYesOrNo, type Typed } from './edited-value.ts';
import { SUBJECT_LABELS } from './subjects.ts';

interface ValueFieldsProps {
  subject: Exclude<Subject, 'category'>;
  register: (name: keyof Typed) => UseFormRegisterReturn;
  /** Under a list of features. */
  listHint: string;
}

/** The one to three controls for a subject's value. */
export function ValueFields({ subject, register, listHint }: ValueFieldsProps) {
  const label = SUBJECT_LABELS[subject];
  if (subject === 'starting_price') {
    return (
      <>
        <TextField label={label} inputMode="decimal" {...register('text')} />
        <TextField
          label={TOOL_FIELDS.price_currency.label}
          placeholder="Such as USD"
          {...register('currency')}
        />
        <SelectField label={TOOL_FIELDS.price_period.label} {...register('choice')}>
          <Options of={[['', 'Unknown'], ...Object.entries(PERIOD_LABELS)]} />
        </SelectField>
      </>
    );
  }
  if (isYesOrNo(subject)) {
    return (
      <>
        <SelectField label={label} {...register('choice')}>
          <option value="" hidden>
            Choose
          </option>
          <option value="true">Yes</option>
          <option value="false">No</option>
        </SelectField>
        {subject === 'free_plan' && (
          <TextField label={TOOL_FIELDS.free_plan_limits.label} {...register('text')} />
        )}
      </>
    );
  }
  if (subject === 'key_features')
    return <TextAreaField label={label} hint={listHint} {...register('text')} />;
  return subject === 'description' ? (
    <TextAreaField label={label} {...register('text')} />
  ) : (
    <TextField label={label} {...register('text')} />
  );
}
