import { once } from 'node:events';
import { isIP } from 'node:net';
import { Duplex } from 'node:stream';
import tls from 'node:tls';
import { type Connection, denoRuntime, type DenoRuntime } from '../net/deno-runtime.ts';
import { closeQuietly } from '../net/deno-transport.ts';

const READ_BYTES = 4096;

type Target = { host: string; port: number };

async function openInNode({ host, port }: Target, signal: AbortSignal) {
  const socket = tls.connect({
    host,
    port,
    servername: isIP(host) ? undefined : host,
    rejectUnauthorized: true,
  });
  signal.addEventListener('abort', () => socket.destroy(), { once: true });
  await once(socket, 'secureConnect', { signal });
  return socket;
}

function asSocket(connection: Connection) {
  async function writeAll(bytes: Uint8Array) {
    for (let sent = 0; sent < bytes.length;) sent += await connection.write(bytes.subarray(sent));
  }
  const stream: Duplex = new Duplex({
    read() {
      const buffer = new Uint8Array(READ_BYTES);
      connection.read(buffer).then(
        (size) => stream.push(size === null ? null : buffer.subarray(0, size)),
        (error: Error) => stream.destroy(error),
      );
    },
    write: (bytes: Uint8Array, _encoding, done) => void writeAll(bytes).then(() => done(), done),
  });
  // The caller's deadline covers the whole exchange.
  return Object.assign(stream, { setTimeout: () => stream });
}

/** Deno 2.1's `node:tls` cannot be trusted to check the right name; see `deno-transport.ts`. */
async function openInDeno(deno: DenoRuntime, { host, port }: Target, signal: AbortSignal) {
  let connection = await deno.connect({ hostname: host, port });
  const close = () => closeQuietly(connection);
  signal.addEventListener('abort', close, { once: true });
  try {
    signal.throwIfAborted();
    const secured = await deno.startTls(connection, { hostname: host });
    connection = secured;
    signal.throwIfAborted();
    await secured.handshake();
    return asSocket(secured);
  } catch (error) {
    close();
    throw error;
  }
}

/** A connection whose certificate has been checked against `host`. It is closed when `signal` aborts. */
export async function openTls(target: Target, signal: AbortSignal): Promise<Duplex> {
  const socket = await (denoRuntime ? openInDeno(denoRuntime, target, signal) : openInNode(target, signal));
  // One that comes after its user has let go would end the process.
  return socket.on('error', () => {});
}
