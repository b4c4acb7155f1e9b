import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { ApiError } from '#data/api-error.ts';
import { overviewQuery } from '#data/directory/get-overview.ts';
import { isOutdated, reloadIfOutdated } from '#lib/build.ts';
import { announceUpdate } from '#lib/reload-offer.ts';

/** Installing fetches a hundred files, which would slow a page that has only just begun to respond. */
const INSTALL_AFTER_MS = 2000;

/** The first page's logos arrived before the worker did. Asking again, from the HTTP cache, shows them to it. */
function showLogosToWorker() {
  for (const { name } of performance.getEntriesByType('resource')) {
    if (name.startsWith(`${location.origin}/logos/`)) fetch(name).catch(console.warn);
  }
}

async function checkForUpdate() {
  if (await isOutdated()) announceUpdate();
}

export function useAppUpdates() {
  // A page from a cache holds the key of its day, and can do nothing once that has been replaced.
  const { error } = useQuery({ ...overviewQuery, enabled: false });
  const isKeyRefused = error instanceof ApiError && error.status === 401;
  useEffect(() => {
    if (isKeyRefused) reloadIfOutdated().catch(console.warn);
  }, [isKeyRefused]);

  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    addEventListener('vite:preloadError', () => void checkForUpdate().catch(console.warn), { signal });

    if (import.meta.env.PROD && 'serviceWorker' in navigator) {
      const { serviceWorker } = navigator;
      if (!serviceWorker.controller) {
        serviceWorker.addEventListener('controllerchange', showLogosToWorker, { signal, once: true });
      }
      const timer = setTimeout(() => serviceWorker.register('/sw.js').catch(console.warn), INSTALL_AFTER_MS);
      signal.addEventListener('abort', () => clearTimeout(timer));
    }
    return () => stop.abort();
  }, []);
}
