import { useSyncExternalStore } from 'react';
import { createStore, useStore } from '#lib/stored-value.ts';

declare global {
  interface Window {
    /** The `beforeinstallprompt` event, kept by app/inline/main.ts. */
    installOffer?: { prompt: () => Promise<unknown> };
  }
}

const isInstalled = createStore(window.matchMedia?.('(display-mode: standalone)').matches ?? false);
addEventListener('appinstalled', () => isInstalled.set(true));

function onOffer(listener: () => void) {
  addEventListener('beforeinstallprompt', listener);
  return () => removeEventListener('beforeinstallprompt', listener);
}

/** Opens the browser's own install prompt. Returns false if the browser has none to show. */
async function install() {
  const offer = window.installOffer;
  // An offer can be used once.
  window.installOffer = undefined;
  if (!offer) return false;
  return offer.prompt().then(
    () => true,
    () => false,
  );
}

export function useInstall() {
  const isOffered = useSyncExternalStore(onOffer, () => window.installOffer !== undefined);
  return { isInstalled: useStore(isInstalled), isOffered, install };
}
