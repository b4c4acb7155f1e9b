import * as Radix from '@radix-ui/react-dialog';
import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { cx } from '#lib/cx.ts';

const WIDTHS = { sm: 'max-w-md', md: 'max-w-xl', lg: 'max-w-4xl' };

interface DialogProps {
  title: string;
  description?: ReactNode;
  size?: keyof typeof WIDTHS;
  /** For a form: a stray click outside must not throw away what was typed. */
  keepOnOutsideClick?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is mounted. Focus returns to whatever had it before. */
export function Dialog({
  title,
  description,
  size = 'md',
  keepOnOutsideClick,
  onClose,
  children,
}: DialogProps) {
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <div
          data-scroll-lock
          className="fixed inset-0 z-40 grid grid-cols-1 place-items-center bg-night/80 p-3 backdrop-blur-sm"
        >
          <Radix.Content
            {...(!description && { 'aria-describedby': undefined })}
            className={cx(
              'panel relative max-h-[calc(100dvh-1.5rem)] w-full animate-rise scroll-pb-20 overflow-y-auto p-5 shadow-2xl md:p-6',
              WIDTHS[size],
            )}
            onInteractOutside={(event) => {
              const isToast = event.target instanceof Element && event.target.closest('[data-toasts]');
              if (keepOnOutsideClick || isToast) event.preventDefault();
            }}
            onCloseAutoFocus={(event) => {
              event.preventDefault();
              opener?.focus({ preventScroll: true });
              // The opener may have gone with the row that the dialog deleted.
              if (document.activeElement === document.body)
                document.getElementById('main')?.focus({ preventScroll: true });
            }}
          >
            <div className="mb-5 pr-10">
              <Radix.Title className="text-lg font-semibold tracking-tight">{title}</Radix.Title>
              {description && (
                <Radix.Description className="mt-1 text-sm text-muted">{description}</Radix.Description>
              )}
            </div>
            {children}
            <Radix.Close aria-label="Close" className="btn btn-quiet btn-icon absolute top-3 right-3">
              <X size={18} />
            </Radix.Close>
          </Radix.Content>
        </div>
      </Radix.Portal>
    </Radix.Root>
  );
}
