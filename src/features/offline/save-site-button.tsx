import { MonitorDown } from 'lucide-react';
import { useState } from 'react';
import { useLocation } from 'react-router-dom';
import { Button } from '#components/button.tsx';
import { LazyDialog } from '#components/lazy-dialog.tsx';
import { isDirectoryPath } from '#config/directory-path.ts';
import { lazyPart } from '#lib/lazy-part.ts';
import { storedValue, useStore } from '#lib/stored-value.ts';
import { toast } from '#lib/toast.ts';
import { useInstall } from './use-install.ts';

const SaveSiteDialog = lazyPart(() => import('./save-site-dialog.tsx'), 'SaveSiteDialog');
const buttonHidden = storedValue('siteBookmarkButtonHidden', (stored) => stored === true);

export const SaveSiteButton = () => isDirectoryPath(useLocation().pathname) && <FloatingButton />;

function FloatingButton() {
  const isHidden = useStore(buttonHidden);
  const { isInstalled } = useInstall();
  const [isOpen, setOpen] = useState(false);
  if (isHidden || (isInstalled && !isOpen)) return null;

  const close = () => setOpen(false);

  function hide() {
    close();
    buttonHidden.set(true);
    toast({
      title: 'Button hidden',
      description: "It stays hidden until you clear this site's data.",
      action: { label: 'Undo', run: () => buttonHidden.set(false) },
    });
  }

  return (
    <aside aria-label="Shortcuts" className="fixed bottom-19 z-20 max-md:left-5 md:right-7 md:bottom-21">
      <Button
        title="Save this site"
        className="btn-icon rounded-full shadow-xl shadow-shade/50"
        onClick={() => setOpen(true)}
      >
        <MonitorDown size={17} />
        <span className="sr-only">Save this site</span>
      </Button>
      {isOpen && (
        <LazyDialog failure="Could not open this" subject="The ways to save this site" onClose={close}>
          <SaveSiteDialog onClose={close} onHide={hide} />
        </LazyDialog>
      )}
    </aside>
  );
}
