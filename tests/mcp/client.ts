import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { expect, onTestFinished } from 'vitest';

/** The SDK's own client, with no key. `mode` is `legacy` for the revisions that begin with `initialize`. */
export async function connectClient(url, mode = 'auto', headers = {}) {
  const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode } });
  const requestInit = { headers: { connection: 'close', ...headers } };
  await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));
  onTestFinished(() => client.close());
  return {
    client,
    ask: async (name, input) => {
      const { isError, content, structuredContent } = await client.callTool({ name, arguments: input });
      expect(isError, content[0].text).toBeFalsy();
      expect(JSON.parse(content[0].text)).toEqual(structuredContent);
      return structuredContent;
    },
    faultOf: async (name, input) => {
      const { isError, content } = await client.callTool({ name, arguments: input });
      return isError && content[0].text;
    },
  };
}
