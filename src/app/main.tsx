import { startTransition } from 'react';
import { holdRequests } from '#data/held-requests.ts';
import { restoreLastReplies } from '#data/offline/last-replies.ts';
import { withOfflineCopy } from '#data/offline/with-offline-copy.ts';
import { createQueryClient } from '#data/query-client.ts';
import { listenBeforeRouter } from '#lib/before-router.ts';
import { removeDrawnMark } from '#lib/drawn-mark.ts';
import { isDrawnAtFirst } from '#lib/use-is-drawn.ts';
import { App } from './app.tsx';
import { preloadPage } from './router.tsx';
import { finishTakeOver, restoreDrawnReplies } from './take-over.ts';

/** A script that another script has added does not wait for the rest of the HTML. */
const parsed = new Promise((resolve) =>
  document.readyState === 'loading' ? addEventListener('DOMContentLoaded', resolve) : resolve(undefined),
);

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

function render({ createRoot, hydrateRoot }: typeof import('react-dom/client')) {
  const root = document.getElementById('root');
  if (!root) return;
  const isTakingOver = isDrawnAtFirst();
  if (!isTakingOver) {
    // What was drawn for another address goes now, whichever page takes its place.
    root.querySelector('main')?.replaceChildren();
    removeDrawnMark();
  }
  const queryClient = withOfflineCopy(createQueryClient());
  // React takes a page over in several steps, and each must find just the data that the HTML was drawn from.
  if (isTakingOver) holdRequests();
  else restoreLastReplies(queryClient);
  restoreDrawnReplies(queryClient);

  const app = <App queryClient={queryClient} />;
  const options = {
    onCaughtError(error: unknown) {
      console.error(error);
      finishTakeOver();
    },
  };
  // As a transition, the first render yields to the browser instead of being one long task.
  startTransition(() => {
    if (isTakingOver) hydrateRoot(root, app, options);
    else createRoot(root, options).render(app);
  });
}

/** Each step has a task of its own, since together they would block a phone's input. */
async function start() {
  await nextTask();
  // If the page's code fails to load, its route says so.
  const isReady = Promise.allSettled([parsed, preloadPage(location.pathname)]);
  // It is in this same file (build/chunks.ts), but runs only now.
  const client = await import('react-dom/client');
  await isReady;
  await nextTask();
  render(client);
}

listenBeforeRouter();
void start();
