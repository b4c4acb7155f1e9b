import type { ReactNode } from 'react';
import { cx } from '#lib/cx.ts';
import { Button } from '../button.tsx';
import { ErrorLine } from '../error-line.tsx';

interface FormButtonsProps {
  label: string;
  isBusy: boolean;
  disabled?: boolean;
  destructive?: boolean;
  /** Why the last try failed, unless a toast says so. */
  error?: ReactNode;
  /** Keeps the buttons in view while a long form scrolls. */
  isPinned?: boolean;
  className?: string;
  onCancel: () => void;
}

const PINNED =
  'sticky -bottom-5 -mx-5 -mb-5 border-t bg-surface px-5 py-3 md:-bottom-6 md:-mx-6 md:-mb-6 md:px-6';

/** The foot of a form in a dialog. */
export function FormButtons({
  label,
  destructive,
  error,
  isPinned,
  className,
  onCancel,
  ...submit
}: FormButtonsProps) {
  return (
    <>
      {error && <ErrorLine>{error}</ErrorLine>}
      <div className={cx('flex flex-wrap justify-end gap-2', isPinned && PINNED, className)}>
        <Button onClick={onCancel}>Cancel</Button>
        <Button type="submit" className={destructive ? 'btn-danger' : 'btn-primary'} {...submit}>
          {label}
        </Button>
      </div>
    </>
  );
}
