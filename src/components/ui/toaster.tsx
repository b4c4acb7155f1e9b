import * as Radix from '@radix-ui/react-toast';
import { X } from 'lucide-react';
import { cx } from '#lib/cx.ts';
import { useStore } from '#lib/stored-value.ts';
import { currentToast } from '#lib/toast.ts';

const TOAST = { durationMs: 5000, swipeThreshold: 50 };

export function Toaster() {
  const toast = useStore(currentToast);
  return (
    <Radix.Provider duration={TOAST.durationMs} swipeThreshold={TOAST.swipeThreshold}>
      {toast && (
        <Radix.Root
          key={toast.id}
          duration={toast.toCopy ? Infinity : undefined}
          onOpenChange={() => currentToast.get() === toast && currentToast.set(undefined)}
          className={cx(
            'pointer-events-auto flex translate-x-(--radix-toast-swipe-move-x) animate-rise items-center gap-2 rounded-box border bg-raised py-3 pr-2 pl-4 text-sm shadow-2xl',
            toast.destructive ? 'border-bad/60' : 'border-edge/60',
          )}
        >
          <div className="min-w-0 flex-1">
            <Radix.Title className={cx('font-semibold', toast.destructive && 'text-bad')}>
              {toast.title}
            </Radix.Title>
            {toast.description && (
              <Radix.Description className="mt-0.5 text-muted">{toast.description}</Radix.Description>
            )}
            {toast.toCopy && (
              <input
                readOnly
                aria-label="Link to copy"
                className="field mt-2"
                value={toast.toCopy}
                onFocus={({ target }) => target.select()}
                onPointerDown={(event) => event.stopPropagation()}
              />
            )}
          </div>
          {toast.action && (
            <Radix.Action altText={toast.action.label} className="btn btn-sm" onClick={toast.action.run}>
              {toast.action.label}
            </Radix.Action>
          )}
          <Radix.Close aria-label="Dismiss" className="btn btn-quiet btn-icon btn-sm">
            <X size={16} />
          </Radix.Close>
        </Radix.Root>
      )}
      {/* aria-live keeps the toasts audible while a dialog hides the rest of the page. */}
      <div aria-live="off" data-toasts>
        <Radix.Viewport className="pointer-events-none fixed inset-x-0 bottom-0 z-50 mx-auto mb-(--above-tray) p-4 outline-none md:max-w-[420px] md:px-0" />
      </div>
    </Radix.Provider>
  );
}
