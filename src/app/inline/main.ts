// Bundled into the HTML by build/page-plugin.ts: what cannot wait for the app's script.
import { siteConfig } from '#config/site.ts';
import { withoutToolName } from '#domain/tool-path.ts';
import { drawnAddress, rejectDrawnPage } from '#lib/drawn-mark.ts';
import { keepEarlyInput } from './early-input.ts';
import { startEarlyRequests } from './early-requests.ts';
import { applyEarlyTheme } from './early-theme.ts';
import { afterFirstPaint, loadApp, putOffFont } from './load-app.ts';

/** These say where a visitor came from, and change no page. */
const TRACKING = /^(utm_\w+|ref|source|via|\w+clid)$/;

/** Pages are drawn for the bare address, but the query string and the history's state can ask for another view. */
function isViewAsked(address: string) {
  const [drawn, asked] = [new URL(address, location.href), new URL(location.href)];
  const query = ({ searchParams }: URL) => [...searchParams].filter(([name]) => !TRACKING.test(name)).join();
  return (
    withoutToolName(drawn.pathname) === withoutToolName(asked.pathname) &&
    query(drawn) === query(asked) &&
    !(history.state as { usr?: { view?: unknown } } | null)?.usr?.view
  );
}

const drawnFor = drawnAddress();
applyEarlyTheme(siteConfig);
putOffFont();

if (drawnFor && isViewAsked(drawnFor)) {
  keepEarlyInput();
  afterFirstPaint(loadApp);
} else if (!('standalone' in document.documentElement.dataset)) {
  // The app then draws afresh, with what it can use of the page's data.
  if (drawnFor) rejectDrawnPage();
  else startEarlyRequests(siteConfig);
  loadApp();
}

// The browser may offer to install the site before the code that shows the offer has loaded.
addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  Object.assign(window, { installOffer: event });
});
