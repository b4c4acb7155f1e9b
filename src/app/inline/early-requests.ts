import type { SiteConfig } from '#config/site-config.ts';

/** For a page that came without its data, which so travels beside the app's script. data/rest-client.ts picks it up. */
export function startEarlyRequests({ supabaseUrl, publishableKey }: SiteConfig) {
  const replies = (window.earlyReplies = new Map<string, Promise<Response>>());

  function request(call: string) {
    const url = `${supabaseUrl}/rest/v1/rpc/${call}`;
    const reply = fetch(url, { headers: { apikey: publishableKey } });
    reply.catch(() => replies.delete(url));
    replies.set(url, reply);
  }

  const toolId = /^\/tool\/([1-9]\d{0,8})(-[^/]*)?$/.exec(location.pathname)?.[1];
  if (toolId) request(`get_tool?p_tool_id=${toolId}`);
  if (location.pathname === '/' && !location.search && !(history.state as { usr?: unknown } | null)?.usr)
    request('list_tools?p_sort=most_rated&p_page=1');
  request('get_overview');
}
