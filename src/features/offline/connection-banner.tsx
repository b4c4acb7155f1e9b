import { CloudOff, WifiOff, X } from 'lucide-react';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { Button } from '#components/button.tsx';
import { readMirror } from '#data/offline/mirror-storage.ts';
import { outage } from '#data/offline/outage.ts';
import { beginOutage, reconnect } from '#data/offline/reconnect.ts';
import { formatDate, formatNumber } from '#lib/format.ts';
import { useStore } from '#lib/stored-value.ts';
import { RECONNECT, useReconnect } from './use-reconnect.ts';

function mirrorNote() {
  const mirror = readMirror();
  if (!mirror) return 'No copy of the directory is saved on this device yet.';
  const { tools, overview, savedAt } = mirror;
  const date = formatDate(new Date(savedAt).toString());
  return tools.length < overview.tool_count
    ? `Partial copy from ${date}: ${formatNumber(tools.length)} of ${formatNumber(overview.tool_count)} tools.`
    : `Copy from ${date}.`;
}

function Notice({ isOnline }: { isOnline: boolean }) {
  const { attempt, hasGivenUp, retry } = useReconnect(isOnline);
  const [isDismissed, setDismissed] = useState(false);
  if (isDismissed) return null;

  function text() {
    if (!isOnline) return 'Using cached data. Some features may be limited';
    if (hasGivenUp) return 'Unable to connect to database. Using offline data.';
    if (attempt === 0) return 'Attempting to reconnect...';
    return `Retrying connection... (Attempt ${attempt}/${RECONNECT.attempts})`;
  }

  const Icon = isOnline ? CloudOff : WifiOff;
  return (
    <div className="flex animate-rise gap-3 rounded-box border border-edge/60 bg-raised py-3 pr-1.5 pl-3.5 text-sm shadow-2xl shadow-shade">
      <Icon size={18} className="mt-px text-bad" />
      <div className="min-w-0 flex-1">
        <p className="font-semibold">{isOnline ? 'Connection Issue' : "You're Offline"}</p>
        <p className="mt-0.5 text-muted">{text()}</p>
        <p className="mt-1 text-xs text-muted">{mirrorNote()}</p>
        {hasGivenUp && (
          <Button className="btn-sm mt-2.5 border-edge" onClick={retry}>
            Reconnect
          </Button>
        )}
      </div>
      <Button
        aria-label="Hide connection notice"
        className="btn-quiet btn-icon btn-sm -mt-1.5"
        onClick={() => setDismissed(true)}
      >
        <X size={16} />
      </Button>
    </div>
  );
}

function onConnectionChange(listener: () => void) {
  const listening = new AbortController();
  for (const type of ['online', 'offline']) addEventListener(type, listener, { signal: listening.signal });
  return () => listening.abort();
}

/** It floats over the page, so that nothing moves when it comes or goes. */
export function ConnectionBanner({ isHidden }: { isHidden: boolean }) {
  const isCutOff = useStore(outage) !== undefined;
  const isOnline = useSyncExternalStore(onConnectionChange, () => navigator.onLine);

  useEffect(() => onConnectionChange(() => (navigator.onLine ? void reconnect() : beginOutage())), []);

  return (
    <div
      aria-live="polite"
      data-connection
      hidden={isHidden}
      className="fixed right-20 bottom-4 left-4 z-30 mb-(--above-tray) max-w-md md:bottom-6 md:left-6"
    >
      {isCutOff && <Notice isOnline={isOnline} />}
    </div>
  );
}
