import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { offerReload } from '#lib/reload-offer.ts';
import { Boundary } from './boundary.tsx';

interface Failure {
  /** The title of the toast. */
  failure: string;
  /** As in 'The form could not be loaded.' */
  subject: string;
  onClose: () => void;
}

function CouldNotLoad({ failure, subject, onClose }: Failure) {
  const report = useEffectEvent(() => {
    onClose();
    // A browser does not ask again for a module that has failed.
    offerReload({ title: failure, description: `${subject} could not be loaded.`, destructive: true });
  });
  useEffect(() => report(), []);
  return null;
}

/** Goes around a dialog or a form whose code loads on first use. If that fails, a toast says so and the page stands. */
export function LazyDialog({ children, ...failure }: Failure & { children: ReactNode }) {
  return <Boundary failed={<CouldNotLoad {...failure} />}>{children}</Boundary>;
}
