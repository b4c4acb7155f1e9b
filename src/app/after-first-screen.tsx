import { useQueryClient } from '@tanstack/react-query';
import { startTransition, useEffect, useState } from 'react';
import { Boundary } from '#components/boundary.tsx';
import { ROUTES } from '#config/paths.ts';
import { drawnAddress } from '#lib/drawn-mark.ts';
import { lazyPart } from '#lib/lazy-part.ts';
import { preloadPage } from './router.tsx';

const DEFERRED_LOAD = { pollMs: 150, latestMs: 3000 };

const Deferred = lazyPart(() => import('./deferred.tsx'), 'Deferred');

/** Mounts the deferred parts once the first screen has its data and responds, or has waited long enough. */
export function AfterFirstScreen() {
  const queryClient = useQueryClient();
  const [isDue, setDue] = useState(false);

  useEffect(() => {
    const deadline = performance.now() + DEFERRED_LOAD.latestMs;
    const timer = setInterval(() => {
      const isBusy = queryClient.isFetching() > 0 || drawnAddress();
      if (isBusy && performance.now() < deadline) return;
      clearInterval(timer);
      startTransition(() => setDue(true));
      // Most visits go to and fro between these two, so their code is fetched ahead of the click.
      for (const path of [ROUTES.home, ROUTES.tool]) preloadPage(path)?.catch(console.error);
    }, DEFERRED_LOAD.pollMs);
    return () => clearInterval(timer);
  }, [queryClient]);

  return <Boundary>{isDue && <Deferred />}</Boundary>;
}
