import type { ReactNode } from 'react';
import { LoadError } from './load-error.tsx';

interface LoadedProps<Data> {
  /** A `useQuery` result. */
  query: { data: Data | undefined; error: Error | null; refetch: () => unknown };
  /** As in 'Could not load the offers'. */
  subject: string;
  /** The classes that size what stands in meanwhile, such as `h-56`. */
  skeleton: string;
  children: (data: NonNullable<Data>) => ReactNode;
}

/** What a read gives, or else its failure or a skeleton. A later failure takes nothing away, so a form can stand in it. */
export function Loaded<Data>({
  query: { data, error, refetch },
  subject,
  skeleton,
  children,
}: LoadedProps<Data>) {
  if (data) return children(data);
  if (error) return <LoadError title={`Could not load ${subject}`} error={error} retry={refetch} />;
  return <div role="status" aria-label={`Loading ${subject}`} className={`skeleton ${skeleton}`} />;
}
