import { useState } from 'react';
import { cx } from '#lib/cx.ts';
import { formatCount, formatNumber, plural } from '#lib/format.ts';
import { AdminPanel } from './admin/section.tsx';

const shortDate = (day = '') =>
  new Date(day).toLocaleDateString('en-US', { timeZone: 'UTC', month: 'short', day: 'numeric' });

interface DailyChartProps<Measure extends string> {
  title: string;
  days: ({ day: string } & Record<NoInfer<Measure>, number>)[];
  measure: Measure;
  endsToday?: boolean;
}

/** A bar a day. An unseen slider lies over the bars, so that keys, touch and screen readers can pick a day too. */
export function DailyChart<Measure extends string>({
  title,
  days,
  measure,
  endsToday = true,
}: DailyChartProps<Measure>) {
  const last = days.length - 1;
  const [picked, pick] = useState(last);
  const values = days.map((day) => day[measure]);
  const peak = Math.max(...values);
  const total = values.reduce((sum, value) => sum + value, 0);
  const reading = `${endsToday && picked === last ? 'Today' : shortDate(days[picked]?.day)}: ${formatNumber(values[picked] ?? 0)}`;

  return (
    <AdminPanel
      title={title}
      description={`${formatNumber(total)} in ${plural(days.length, 'day')}`}
      actions={<span className="text-sm font-medium tabular-nums">{reading}</span>}
    >
      <div className="grid grid-cols-[2rem_1fr] gap-x-2 gap-y-1.5 text-xs text-muted">
        <div aria-hidden className="flex flex-col justify-between text-right leading-none">
          <span>{peak > 0 && formatCount(peak)}</span>
          <span>0</span>
        </div>
        <div
          className="relative flex h-28 items-end justify-around gap-0.5 border-y outline-offset-4 outline-accent-hover has-focus-visible:outline-2"
          onPointerMove={({ clientX, currentTarget }) => {
            const { left, width } = currentTarget.getBoundingClientRect();
            pick(Math.max(0, Math.min(last, Math.floor(((clientX - left) / width) * days.length))));
          }}
          onPointerLeave={({ pointerType }) => pointerType === 'mouse' && pick(last)}
        >
          {days.map(({ day, [measure]: value }, index) => (
            <div
              key={day}
              className={cx(
                'max-w-12 flex-1',
                value > 0 && 'min-h-0.5',
                index === picked ? 'bg-accent-hover' : 'bg-accent/60',
              )}
              style={{ height: `${(100 * value) / (peak || 1)}%` }}
            />
          ))}
          <input
            type="range"
            aria-label={title}
            aria-valuetext={reading}
            max={last}
            value={picked}
            className="absolute inset-0 size-full opacity-0"
            onChange={({ target }) => pick(target.valueAsNumber)}
          />
        </div>
        <div aria-hidden className="col-start-2 flex justify-between">
          <span className="only:mx-auto">{shortDate(days[0]?.day)}</span>
          {last > 0 && <span>{shortDate(days[last]?.day)}</span>}
        </div>
      </div>
    </AdminPanel>
  );
}
