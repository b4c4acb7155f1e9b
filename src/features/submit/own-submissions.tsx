import { CircleCheck } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { Link } from 'react-router-dom';
import { CopyLinkButton } from '#components/copy-link-button.tsx';
import { ownSubmissions } from '#data/makers/own-links.ts';
import { useStore } from '#lib/stored-value.ts';

/** The status links of what this browser has submitted. `sentPath` is that of the one just sent. */
export function OwnSubmissions({ sentPath }: { sentPath: string | undefined }) {
  const submissions = useStore(ownSubmissions);
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!sentPath) return;
    panel.current?.focus({ preventScroll: true });
    panel.current?.scrollIntoView({ block: 'center' });
  }, [sentPath]);

  if (submissions.length === 0) return null;
  return (
    <section
      ref={panel}
      tabIndex={-1}
      aria-label="Your submissions"
      className="panel p-5 outline-none md:p-6"
    >
      <h2 className="heading">Your submissions</h2>
      <p className="mt-1 text-sm text-muted">
        Each has a private link that shows our decision. Only this browser remembers them, so keep a copy.
      </p>
      <ul className="mt-3 divide-y">
        {submissions.map(({ name, path }) => (
          <li key={path} className="flex flex-wrap items-center gap-2 py-2 last:pb-0">
            <span className="flex min-w-0 grow basis-full items-center gap-2 font-medium wrap-anywhere sm:basis-48">
              {path === sentPath && <CircleCheck size={16} className="shrink-0 text-good" />} {name}
            </span>
            <Link to={path} aria-label={`See the status of ${name}`} className="btn btn-sm">
              See the status
            </Link>
            <CopyLinkButton path={path} label="Copy link" className="btn btn-sm" />
          </li>
        ))}
      </ul>
    </section>
  );
}
