import { toast, type Toast } from './toast.ts';

const UPDATED = { title: 'This site has been updated', description: 'Reload to use the new version.' };
let isUpdated = false;

/** A page that still stands may hold typed text, so the reload is the visitor's choice. */
export function offerReload(failure: Toast) {
  // A new version explains a failure to load, whichever of the two is noticed first.
  toast({ ...(isUpdated ? UPDATED : failure), action: { label: 'Reload', run: () => location.reload() } });
}

export function announceUpdate() {
  isUpdated = true;
  offerReload(UPDATED);
}
