// Inlined into index.html, so that the first screen's data travels while the app's script is still loading.
// It can import nothing. data/rest-client.ts picks the replies up by address.
import type { SiteConfig } from '#config/site-config.ts';

declare const TOOL_PAGE_CHUNKS: string[];

const {
  supabaseUrl,
  publishableKey,
  saved,
  variables = {},
} = JSON.parse(
  document.querySelector<HTMLMetaElement>('meta[name=toolatlas-config]')?.content ?? '{}',
) as SiteConfig & { variables?: Record<string, string> };
const replies = (window.earlyReplies = new Map<string, Promise<Response>>());

function request(call: string) {
  const url = `${supabaseUrl || location.origin}/rest/v1/rpc/${call}`;
  const reply = fetch(url, { headers: { apikey: publishableKey } });
  reply.catch(() => replies.delete(url));
  replies.set(url, reply);
}

const toolId = /^\/tool\/([1-9]\d{0,8})(-[^/]*)?$/.exec(location.pathname)?.[1];
const isPlainHome =
  location.pathname === '/' && !location.search && !(history.state as { usr?: unknown } | null)?.usr;

if (toolId) {
  request(`get_tool?p_tool_id=${toolId}`);
  for (const file of TOOL_PAGE_CHUNKS) {
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'modulepreload', href: `/${file}` }),
    );
  }
}
if (isPlainHome) request('list_tools?p_sort=most_rated&p_page=1');
if (toolId || isPlainHome) request('get_overview');

// The theme is set before the first paint. A script does it, since the security policy allows no inline style.
const root = document.documentElement;
for (const [name, value] of Object.entries(variables)) root.style.setProperty(name, value);
if (saved?.theme?.color_scheme === 'device' && matchMedia('(prefers-color-scheme: light)').matches)
  root.dataset.scheme = 'light';
try {
  const chosen = /^"(dark|light)"$/.exec(localStorage.getItem('colorScheme') ?? '')?.[1];
  if (chosen) root.dataset.scheme = chosen;
} catch {
  // Storage is forbidden, so there is no choice to follow.
}

// On a first visit the font would share the line with the app's script, so the page's summary does without it.
if (!navigator.serviceWorker?.controller) root.classList.add('first-visit');

// The first number formatted loads the locale's data, which is better done while the script is still on its way.
setTimeout(() => (0).toLocaleString('en-US'));

// The browser may offer to install the site before the code that shows the offer has loaded.
addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  Object.assign(window, { installOffer: event });
});
