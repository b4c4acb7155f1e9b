import type { ReactNode } from 'react';
import { Button } from '../button.tsx';

interface SaveBarProps {
  label: string;
  hasChanges: boolean;
  isBusy: boolean;
  disabled?: boolean;
  /** Further buttons. */
  children?: ReactNode;
}

/** The foot of a form that fills a tab. It stays in view. */
export function SaveBar({ label, hasChanges, isBusy, disabled, children }: SaveBarProps) {
  return (
    <div className="sticky bottom-0 col-span-full flex flex-wrap items-center gap-2 border-t bg-night py-3">
      <Button type="submit" disabled={disabled} isBusy={isBusy} className="btn-primary">
        {label}
      </Button>
      {children}
      <p role="status" className="text-sm text-muted">
        {hasChanges && 'Not saved yet.'}
      </p>
    </div>
  );
}
