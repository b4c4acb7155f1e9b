import { useState } from 'react';
import { SelectField, TextField } from '#components/admin/fields.tsx';
import type { Period } from '#data/sponsors/sponsorships.ts';
import { utcDay } from '#lib/utc-day.ts';

export const LAST_DAY = '9999-12-31';

const lastDays = (days: number): Period => ({ from: utcDay(1 - days), to: utcDay() });
const monthUntil = (to: string): Period => ({ from: `${to.slice(0, -2)}01`, to });

const PRESETS: Record<string, () => Period> = {
  'Last 30 days': () => lastDays(30),
  'Last 7 days': () => lastDays(7),
  'This month': () => monthUntil(utcDay()),
  'Last month': () => monthUntil(utcDay(-new Date().getUTCDate())),
  'Last 365 days': () => lastDays(365),
};
const CUSTOM = 'Other dates';

export const firstPeriod = () => lastDays(30);

/** A period that is half typed, or ends before it starts, reaches `onChange` as undefined. */
export function PeriodFields({ onChange }: { onChange: (period?: Period) => void }) {
  const [{ preset, ...period }, setDraft] = useState(() => ({ preset: 'Last 30 days', ...firstPeriod() }));
  const isWhole = ({ from, to }: Period) => from !== '' && from <= to;

  function change(name: string, next: Period) {
    setDraft({ preset: name, ...next });
    onChange(isWhole(next) ? next : undefined);
  }

  return (
    <div className="grid max-w-2xl gap-3 min-[22rem]:grid-cols-2 md:grid-cols-3">
      <SelectField
        label="Period"
        className="max-md:col-span-full"
        value={preset}
        onChange={({ target }) => change(target.value, PRESETS[target.value]?.() ?? period)}
      >
        {[...Object.keys(PRESETS), CUSTOM].map((name) => (
          <option key={name}>{name}</option>
        ))}
      </SelectField>
      <TextField
        label="From"
        type="date"
        max={LAST_DAY}
        value={period.from}
        onChange={({ target }) => change(CUSTOM, { ...period, from: target.value })}
      />
      <TextField
        label="To"
        type="date"
        max={LAST_DAY}
        value={period.to}
        error={isWhole(period) ? undefined : 'Give two dates, the earlier one first.'}
        onChange={({ target }) => change(CUSTOM, { ...period, to: target.value })}
      />
    </div>
  );
}
