import { Check, Copy, Download, Monitor, Smartphone, Star } from 'lucide-react';
import { useState } from 'react';
import { Button } from '#components/button.tsx';
import { Dialog } from '#components/ui/dialog.tsx';
import { useSite } from '#components/use-site.ts';
import { useCopy } from '#lib/use-copy.ts';
import { useInstall } from './use-install.ts';

const WAYS = [
  { Icon: Star, title: 'Bookmark this site', text: 'Press Ctrl + D, or Command + D on a Mac.' },
  {
    Icon: Smartphone,
    title: 'Add to home screen',
    text: "On an iPhone or iPad, tap Share, then Add to Home Screen. On Android, find it in the browser's menu.",
  },
  {
    Icon: Monitor,
    title: 'Install as a desktop app',
    text: 'In Chrome or Edge, use the install icon in the address bar. In Safari, choose File, then Add to Dock.',
  },
];

export function SaveSiteDialog({ onClose, onHide }: { onClose: () => void; onHide: () => void }) {
  const site = useSite();
  const { copied, copy } = useCopy();
  const { isInstalled, isOffered, install } = useInstall();
  const [hasNoPrompt, setNoPrompt] = useState(false);

  function status() {
    if (isInstalled) return `${site.name} is installed.`;
    if (hasNoPrompt && !isOffered)
      return 'This browser offers no install prompt here. Use one of the ways above.';
    return '';
  }

  return (
    <Dialog
      title={`Save ${site.name}`}
      description="Keep it one tap away. It works offline too."
      onClose={onClose}
    >
      <ul className="space-y-4">
        {WAYS.map(({ Icon, title, text }) => (
          <li key={title} className="flex gap-3">
            <span className="grid size-9 shrink-0 place-items-center rounded-box bg-raised text-accent">
              <Icon size={17} />
            </span>
            <div className="text-sm">
              <h3 className="font-semibold">{title}</h3>
              <p className="text-muted">{text}</p>
            </div>
          </li>
        ))}
      </ul>
      <p
        role="status"
        className="mt-5 rounded-box border border-accent/40 bg-accent/10 p-3 text-sm empty:sr-only"
      >
        {status()}
      </p>
      <div className="mt-6 grid grid-cols-2 gap-2 sm:flex">
        <Button
          className="btn-primary"
          disabled={isInstalled}
          onClick={() => void install().then((isPrompted) => setNoPrompt(!isPrompted))}
        >
          <Download size={16} /> Install App
        </Button>
        <Button onClick={() => copy(`${site.siteUrl}/`)}>
          {copied ? <Check size={16} /> : <Copy size={16} />} {copied ? 'Copied!' : 'Copy URL'}
        </Button>
        <Button className="btn-quiet col-span-2 sm:ml-auto" onClick={onHide}>
          Hide Button
        </Button>
      </div>
    </Dialog>
  );
}
