import type { Connection, DenoRuntime } from './deno-runtime.ts';
import { encodeRequest, readResponse } from './http1.ts';
import type { Transport } from './network.ts';

const READ_BYTES = 64 * 1024;

/** `fetch` would resolve the name again, and Deno 2.1's `node:https` checks a certificate against the address. */
export function denoTransport(deno: DenoRuntime): Transport {
  return async (request) => {
    const { url, address, method, signal } = request;
    const message = encodeRequest(request);
    const isSecure = url.protocol === 'https:';
    signal.throwIfAborted();
    let connection = await deno.connect({
      hostname: address,
      port: Number(url.port || (isSecure ? 443 : 80)),
    });
    const close = () => closeQuietly(connection);
    signal.addEventListener('abort', close, { once: true });
    try {
      signal.throwIfAborted();
      if (isSecure) {
        const secured = await deno.startTls(connection, {
          hostname: url.hostname.replace(/^\[|[\].]$/g, ''),
        });
        connection = secured;
        signal.throwIfAborted();
        // Deno keeps the socket of an unfinished handshake until the other side gives up, even once it is closed.
        await secured.handshake();
      }
      for (let sent = 0; sent < message.length;) sent += await connection.write(message.subarray(sent));
      return await readResponse(receive(connection), method);
    } catch (error) {
      close();
      throw error;
    }
  };
}

async function* receive(connection: Connection) {
  const buffer = new Uint8Array(READ_BYTES);
  try {
    for (let size; (size = await connection.read(buffer)) !== null;) yield buffer.slice(0, size);
  } catch (error) {
    // Many servers hang up without TLS's closing message. HTTP's own framing tells whether the reply is whole.
    if (!(error instanceof Error && error.name === 'UnexpectedEof')) throw error;
  } finally {
    closeQuietly(connection);
  }
}

export function closeQuietly(connection: Connection) {
  try {
    connection.close();
  } catch {
    // It was closed already.
  }
}
