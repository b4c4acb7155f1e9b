import {
  createMcpHandler,
  isLegacyRequest,
  type McpServer,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import * as v from 'valibot';
import { storable } from '../_shared/domain/storable-text.ts';
import { enforceRateLimit } from '../_shared/server/client-address.ts';
import { corsHeaders } from '../_shared/server/cors.ts';
import type { Dependencies } from '../_shared/server/dependencies.ts';
import { type Handler, HttpError, json, postHandler, readJson } from '../_shared/server/http.ts';
import { createServer } from './server.ts';

const JSON_RPC_CODES: Record<string, number> = { invalid_json: -32700, invalid_message: -32600 };
const SERVER_ERROR = -32000;
const MAX_METHOD_LENGTH = 100;

/** Not a batch, which would count once against the limit. The SDK checks the rest. */
const OneMessage = v.object({ method: v.pipe(v.string(), v.maxLength(MAX_METHOD_LENGTH), storable) });

/** Any origin may call: the answers are public, and no credential is read. */
const HEADERS = {
  ...corsHeaders,
  'Access-Control-Allow-Headers': `${corsHeaders['Access-Control-Allow-Headers']}, mcp-protocol-version, mcp-method, mcp-name, mcp-session-id`,
  Allow: 'POST, OPTIONS',
  'Cache-Control': 'no-store',
};

/** For the revisions before 2026-07-28. The SDK's own fallback would wrap the one reply in a stream. */
async function answerLegacy(server: McpServer, { url, headers: given }: Request, parsedBody: unknown) {
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  const headers = new Headers(given);
  // The transport would refuse a caller that takes only JSON.
  headers.set('accept', 'application/json, text/event-stream');
  await server.connect(transport);
  try {
    return await transport.handleRequest(new Request(url, { method: 'POST', headers }), { parsedBody });
  } finally {
    await server.close();
  }
}

function asJsonRpcError(error: unknown) {
  if (!(error instanceof HttpError)) throw error;
  const { code, message, status } = error;
  return json(
    { jsonrpc: '2.0', id: null, error: { code: JSON_RPC_CODES[code] ?? SERVER_ERROR, message } },
    status,
  );
}

export function createHandler(dependencies: Dependencies): Handler {
  // Nothing is ever announced, so no stream is held open.
  const current = createMcpHandler(() => createServer(dependencies), {
    legacy: 'reject',
    maxSubscriptions: 0,
  });

  async function answer(request: Request) {
    await enforceRateLimit('mcp', request, dependencies);
    const parsedBody = await readJson(request, v.unknown());
    if (!v.is(OneMessage, parsedBody))
      throw new HttpError(400, 'invalid_message', 'Send one JSON-RPC request or notification.');
    return (await isLegacyRequest(request, parsedBody))
      ? answerLegacy(await createServer(dependencies), request, parsedBody)
      : current.fetch(request, { parsedBody });
  }

  const respond = postHandler((request) => answer(request).catch(asJsonRpcError));
  return async (request) => {
    const response = await respond(request);
    for (const [name, value] of Object.entries(HEADERS)) response.headers.set(name, value);
    return response;
  };
}
