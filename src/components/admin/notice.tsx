import type { ReactNode } from 'react';

/** A standing condition that the owner should know of, and that is no failure. */
export function Caution({ children }: { children: ReactNode }) {
  return <p className="rounded-box border border-warn/40 bg-warn/10 px-3 py-2 text-sm">{children}</p>;
}

export function Notice({ children }: { children: ReactNode }) {
  return (
    <p role="alert" className="rounded-box border border-bad/40 bg-bad/10 px-3 py-2 text-sm wrap-anywhere">
      {children}
    </p>
  );
}
