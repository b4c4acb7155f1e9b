import type { SiteConfig } from '#config/site-config.ts';
import { toolIdAt } from '#domain/tool-path.ts';

/** For a page that came without its data, which so travels beside the app's script. data/rest-client.ts picks it up. */
export function startEarlyRequests({ supabaseUrl, publishableKey }: SiteConfig) {
  const replies = (window.earlyReplies = new Map<string, Promise<Response>>());

  function request(call: string) {
    const url = `${supabaseUrl}/rest/v1/rpc/${call}`;
    const reply = fetch(url, { headers: { apikey: publishableKey } });
    reply.catch(() => replies.delete(url));
    replies.set(url, reply);
  }

  const toolId = toolIdAt(location.pathname);
  if (toolId) request(`get_tool?p_tool_id=${toolId}`);
  if (location.pathname === '/' && !location.search && !(history.state as { usr?: unknown } | null)?.usr)
    request('list_tools?p_sort=most_rated&p_page=1');
  request('get_overview');
}
