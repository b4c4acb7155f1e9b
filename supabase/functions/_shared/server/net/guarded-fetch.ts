import { parseUrl } from '../../domain/safety/normalize-url.ts';
import { withDeadline } from './deadline.ts';
import { type FailureKind, fromTransportError, NetworkError } from './failure.ts';
import type { Network, Transport, TransportRequest, TransportResponse } from './network.ts';
import { type Body, readBody } from './read-body.ts';
import { vetTarget } from './vet-target.ts';

export const FETCH_LIMITS = { timeoutMs: 8000, maxBytes: 512 * 1024, maxRedirects: 8 } as const;
const MAX_ADDRESSES_TRIED = 3;
const REDIRECT_STATUSES = new Set([301, 302, 303, 307, 308]);
const NEVER_CONNECTED = new Set(['ECONNREFUSED', 'ENETUNREACH', 'EHOSTUNREACH', 'EADDRNOTAVAIL']);
const DEFAULT_HEADERS = {
  'user-agent': 'Mozilla/5.0 (compatible; ToolAtlas link check)',
  accept: 'text/html,*/*;q=0.8',
  // Not brotli: Deno 2.1's decoder loses input once a page outgrows the sender's window.
  'accept-encoding': 'gzip',
};

export type FetchOptions = {
  network: Network;
  /** A POST's redirects are returned, not followed. */
  method?: 'GET' | 'HEAD' | 'POST';
  /** With lower-case names. Apart from `accept`, they go to the first origin only. */
  headers?: Record<string, string>;
  body?: string;
  /** For the whole chain, look-ups and body included. */
  timeoutMs?: number;
  /** 0 reads no body. */
  maxBytes?: number;
  maxRedirects?: number;
  /** Asked before a redirect's target is even resolved. */
  shouldFollow?: (target: URL) => boolean;
};

/** A request that was answered. */
export type Hop = { url: string; status: number };
export type FetchSuccess = { ok: true; url: string; chain: Hop[]; status: number; headers: Headers } & Body;
export type FetchFailure = {
  ok: false;
  /** The address at which it stopped. */
  url: string;
  chain: Hop[];
  kind: FailureKind;
  message: string;
  code?: string;
  /** Whether the name in `url` had resolved to public addresses. */
  resolved: boolean;
};
export type FetchResult = FetchSuccess | FetchFailure;

type Progress = Pick<FetchFailure, 'url' | 'chain' | 'resolved'>;

/** Fetches an address that a stranger supplied. Any HTTP status is a success; it never throws. */
export async function guardedFetch(url: string, options: FetchOptions): Promise<FetchResult> {
  const progress: Progress = { url, chain: [], resolved: false };
  try {
    const timeoutMs = options.timeoutMs ?? FETCH_LIMITS.timeoutMs;
    return await withDeadline(timeoutMs, (signal) => follow(progress, options, signal));
  } catch (error) {
    const { kind, message, code } = fromTransportError(error);
    return { ok: false, ...progress, chain: [...progress.chain], kind, message, code };
  }
}

async function follow(progress: Progress, options: FetchOptions, signal: AbortSignal): Promise<FetchSuccess> {
  const { network, method = 'GET', body } = options;
  const { maxBytes = FETCH_LIMITS.maxBytes, maxRedirects = FETCH_LIMITS.maxRedirects } = options;
  const { chain } = progress;
  const first = parseUrl(progress.url);
  if (!first) throw new NetworkError('unsupported-url', 'This is not a web address.');

  for (let url = first; ;) {
    const addresses = await vetTarget(url, network.resolver);
    progress.resolved = true;
    const headers = headersFor(url.origin === first.origin, options.headers);
    const response = await send(network.transport, addresses, { url, method, headers, body, signal });
    const { status } = response;
    chain.push({ url: url.href, status });

    const location = method !== 'POST' && REDIRECT_STATUSES.has(status) && response.headers.get('location');
    if (!location) {
      const content = await readBody(response, maxBytes);
      return { ok: true, url: url.href, chain, status, headers: response.headers, ...content };
    }
    const target = parseUrl(location, url);
    if (!target) throw new NetworkError('bad-response', 'The site redirects to an unreadable address.');
    url = target;
    progress.url = url.href;
    progress.resolved = false;
    if (options.shouldFollow?.(url) === false)
      throw new NetworkError('redirect-declined', 'A redirect was not followed.');
    if (chain.length > maxRedirects)
      throw new NetworkError('too-many-redirects', 'The site redirects too many times.');
  }
}

function headersFor(isFirstOrigin: boolean, own: Record<string, string> = {}): Record<string, string> {
  return { ...DEFAULT_HEADERS, ...(isFirstOrigin ? own : { accept: own.accept ?? DEFAULT_HEADERS.accept }) };
}

async function send(
  transport: Transport,
  addresses: string[],
  request: Omit<TransportRequest, 'address'>,
): Promise<TransportResponse> {
  let failure = new NetworkError('connection', 'The connection failed.');
  for (const address of addresses.slice(0, MAX_ADDRESSES_TRIED)) {
    // A look-up cannot be cancelled, so it may return after the deadline.
    request.signal.throwIfAborted();
    try {
      return await transport({ ...request, address });
    } catch (error) {
      failure = fromTransportError(error);
      if (!NEVER_CONNECTED.has(failure.code ?? '')) break;
    }
  }
  throw failure;
}
