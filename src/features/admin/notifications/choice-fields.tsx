import type { UseFormRegisterReturn } from 'react-hook-form';
import { CheckboxField, SelectField } from '#components/admin/fields.tsx';
import { NOTICE_KINDS, type NoticeKind } from '#domain/notifications.ts';
import type { ChoiceValues } from './choices.ts';

const KIND_LABELS: Record<NoticeKind, string> = {
  finding: 'Urgent findings',
  submission: 'Submissions',
  message: 'Messages',
  review: 'Reviews',
  correction: 'Corrections',
  claim: 'Claims',
};

const PACE_HINTS: Record<ChoiceValues['pace'], string> = {
  at_once: 'Within a minute. After ten in a day, they come together once an hour.',
  daily: 'None on a day with no news.',
  off: 'What arrives meanwhile is not sent later.',
};

/** Each hour of UTC, in the order of the owner's own day. */
const HOURS = Array.from({ length: 24 }, (_, hour) => ({
  hour,
  at: new Date(new Date().setUTCHours(hour, 0)),
}))
  .toSorted((a, b) => a.at.getHours() - b.at.getHours())
  .map(({ hour, at }) => ({ hour, label: at.toLocaleTimeString('en-US', { timeStyle: 'short' }) }));

interface ChoiceFieldsProps {
  register: (name: keyof ChoiceValues) => UseFormRegisterReturn;
  pace: ChoiceValues['pace'];
}

export function ChoiceFields({ register, pace }: ChoiceFieldsProps) {
  return (
    <>
      <div className="flex gap-3">
        <SelectField label="Tell me" hint={PACE_HINTS[pace]} className="min-w-0 flex-1" {...register('pace')}>
          <option value="at_once">At once</option>
          <option value="daily">In a daily digest</option>
          <option value="off">Never</option>
        </SelectField>
        <SelectField
          label="At, your time"
          className={pace === 'daily' ? 'w-32' : 'hidden'}
          {...register('digestHour')}
        >
          {HOURS.map(({ hour, label }) => (
            <option key={hour} value={hour}>
              {label}
            </option>
          ))}
        </SelectField>
      </div>
      <fieldset hidden={pace === 'off'}>
        <legend className="mb-1.5 text-xs font-medium text-muted">About</legend>
        <div className="grid grid-cols-2 gap-1 sm:grid-cols-3">
          {NOTICE_KINDS.map((kind) => (
            <CheckboxField key={kind} label={KIND_LABELS[kind]} value={kind} {...register('kinds')} />
          ))}
        </div>
      </fieldset>
    </>
  );
}
