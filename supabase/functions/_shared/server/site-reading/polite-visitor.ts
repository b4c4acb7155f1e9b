import robotsModule from 'robots-parser';
import { toAddress } from '../../domain/safety/address.ts';
import { bodyText } from '../net/body-text.ts';
import type { FailureKind } from '../net/failure.ts';
import { FETCH_LIMITS, type FetchResult, type FetchSuccess, guardedFetch } from '../net/guarded-fetch.ts';
import type { Network } from '../net/network.ts';
import { MAX_PAGE_BYTES } from '../pages/parse-page.ts';

/** The package's types claim a default export that it lacks, which Deno's checker takes at its word. */
const parseRobots = robotsModule as unknown as (
  url: string,
  text: string,
) => {
  isDisallowed: (url: string, robot: string) => boolean | undefined;
  getCrawlDelay: (robot: string) => number | undefined;
};

/** The name by which a robots.txt can address us. */
const ROBOT_NAME = 'ToolAtlas';
/** RFC 9309 asks for at least 500 KiB and five redirects. */
const MAX_ROBOTS_BYTES = 512 * 1024;
const MAX_REDIRECTS = 5;
/** Crawl-delay is in no standard, and a call cannot wait for long. */
const MAX_DELAY_MS = 10_000;

/** `kind` is set if no answer came, which may be this server's own trouble. */
export type Unvisited = { ok: false; message: string; kind?: FailureKind };
export type Visit = FetchSuccess | Unvisited;
type Rules = { ok: true; allows: (url: URL) => boolean; delayMs: number };

const refusal = (message: string): Unvisited => ({ ok: false, message });
const isRedirect = (result: FetchResult) => !result.ok && result.kind === 'redirect-declined';

function rulesFrom(origin: string, reply: FetchResult): Rules | Unvisited {
  // Too many redirects count as no file, as a 4xx does. A server in trouble may have rules that we cannot see.
  if (!reply.ok && !isRedirect(reply)) return reply;
  if (reply.ok && (reply.status >= 500 || reply.status === 429)) {
    return refusal(`Its robots.txt answered with status ${reply.status}.`);
  }
  const robots = parseRobots(`${origin}/robots.txt`, reply.ok && reply.status < 300 ? bodyText(reply) : '');
  return {
    ok: true,
    allows: (url) => !robots.isDisallowed(url.href, ROBOT_NAME),
    delayMs: Math.min((robots.getCrawlDelay(ROBOT_NAME) ?? 0) * 1000, MAX_DELAY_MS),
  };
}

/**
 * Fetches pages as a robot should: it gives its name, obeys robots.txt at each redirect, and has one request at a
 * time under way to a host. It stays on the domain that it is sent to, and gives up at `endsAt`.
 */
export function politeVisitor({ network, siteUrl }: { network: Network; siteUrl?: string }, endsAt: number) {
  const headers = {
    'user-agent': `Mozilla/5.0 (compatible; ${ROBOT_NAME}${siteUrl ? `; +${siteUrl}` : ''})`,
  };
  const lastRequests = new Map<string, Promise<unknown>>();
  const rulesByOrigin = new Map<string, Promise<Rules | Unvisited>>();

  function request(url: URL, maxBytes: number, delayMs = 0) {
    const reply = Promise.resolve(lastRequests.get(url.hostname)).then(async (): Promise<FetchResult> => {
      const timeoutMs = Math.min(FETCH_LIMITS.timeoutMs, endsAt - Date.now() - delayMs);
      if (timeoutMs <= 0) {
        const message = 'The site took too long.';
        return { ok: false, url: url.href, chain: [], kind: 'timeout', message, resolved: false };
      }
      if (delayMs > 0) await new Promise((resolve) => setTimeout(resolve, delayMs));
      return guardedFetch(url.href, { network, headers, maxBytes, timeoutMs, shouldFollow: () => false });
    });
    lastRequests.set(url.hostname, reply);
    return reply;
  }

  async function readRules(origin: string) {
    let reply = await request(new URL('/robots.txt', origin), MAX_ROBOTS_BYTES);
    for (let hop = 0; hop < MAX_REDIRECTS && isRedirect(reply); hop++) {
      reply = await request(new URL(reply.url), MAX_ROBOTS_BYTES);
    }
    return rulesFrom(origin, reply);
  }

  function rulesFor({ origin }: URL) {
    const rules = rulesByOrigin.get(origin) ?? readRules(origin);
    rulesByOrigin.set(origin, rules);
    return rules;
  }

  return async function visit(address: string): Promise<Visit> {
    if (!URL.canParse(address)) return refusal('This is not a web address.');
    let url = new URL(address);
    const { domain } = toAddress(url);
    for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
      const rules = await rulesFor(url);
      if (!rules.ok) return rules;
      if (!rules.allows(url)) return refusal('Its robots.txt asks us not to read it.');
      const reply = await request(url, MAX_PAGE_BYTES, rules.delayMs);
      if (!isRedirect(reply)) return reply;
      url = new URL(reply.url);
      // Whoever has taken over a domain must not get to describe the tool.
      if (toAddress(url).domain !== domain) return refusal(`It redirects to another site, ${url.hostname}.`);
    }
    return refusal('The site redirects too many times.');
  };
}
