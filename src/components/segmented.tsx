import type { ReactNode } from 'react';

interface SegmentedProps<Value> {
  label: string;
  options: readonly (readonly [value: Value, text: ReactNode])[];
  value: Value;
  onChange: (value: Value) => void;
}

/** A switch between a few views of the same content. */
export function Segmented<Value>({ label, options, value, onChange }: SegmentedProps<Value>) {
  return (
    <div role="group" aria-label={label} className="inline-flex rounded-full border bg-surface p-1">
      {options.map(([option, text]) => (
        <button
          key={String(option)}
          type="button"
          aria-pressed={option === value}
          className="h-8 rounded-full px-3.5 text-sm font-medium whitespace-nowrap text-muted transition-colors hover:text-ink aria-pressed:bg-line aria-pressed:text-ink"
          onClick={() => onChange(option)}
        >
          {text}
        </button>
      ))}
    </div>
  );
}
