import { LazyDialog } from '#components/lazy-dialog.tsx';
import { lazyPart } from '#lib/lazy-part.ts';

const MyToolsDialog = lazyPart(() => import('./my-tools-dialog.tsx'), 'MyToolsDialog');

export function LazyMyToolsDialog({ onClose }: { onClose: () => void }) {
  return (
    <LazyDialog failure="Could not open this" subject="Your list" onClose={onClose}>
      <MyToolsDialog onClose={onClose} />
    </LazyDialog>
  );
}
