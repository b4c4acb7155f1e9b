import type { ReactNode } from 'react';

/** One with nothing to say is left out. */
export function Section({ title, children }: { title: string; children: ReactNode }) {
  if (!children) return null;
  return (
    <section aria-label={title}>
      <h2 className="mb-3 text-xl font-semibold tracking-tight">{title}</h2>
      <div className="leading-relaxed whitespace-pre-line text-muted">{children}</div>
    </section>
  );
}
