import type { ReactNode } from 'react';
import { formatNumber } from '#lib/format.ts';

interface SelectionBarProps {
  label: string;
  count: number;
  /** Beside the count: ways to change the selection. */
  controls: ReactNode;
  /** What can be done with it. */
  children: ReactNode;
}

/** Stays in view beneath a table while some of its rows are ticked. */
export function SelectionBar({ label, count, controls, children }: SelectionBarProps) {
  return (
    <div
      role="group"
      aria-label={label}
      data-tray
      className="panel sticky bottom-3 z-20 flex flex-wrap items-center gap-2 border-accent/40 p-2 pl-3 shadow-2xl"
    >
      <div className="mr-auto flex flex-wrap items-center gap-1">
        <p role="status" className="mr-1 text-sm font-medium tabular-nums">
          {formatNumber(count)} selected
        </p>
        {controls}
      </div>
      <div className="flex flex-wrap gap-2">{children}</div>
    </div>
  );
}
