import { toAddress } from '../../domain/safety/address.ts';
import { isAffiliateNetwork } from '../../domain/safety/rules.ts';
import {
  type FetchFailure,
  type FetchResult,
  type FetchSuccess,
  guardedFetch,
} from '../net/guarded-fetch.ts';
import { blameSite } from './blame.ts';
import type { LiveContext } from './context.ts';
import type { Finding } from './finding.ts';
import { judgeHop } from './judge-hop.ts';

const STEPS = [
  { service: 'dns', status: 'passed', message: 'The name resolves to public addresses.' },
  { service: 'tls', status: 'passed', message: 'The certificate is valid.' },
  { service: 'redirects', status: 'passed', message: 'No redirects.' },
] as const;
const [DNS, TLS, REDIRECTS] = STEPS;
const TURNS_ROBOTS_AWAY = new Set([401, 403, 405, 406, 429, 451, 999]);
const FIRST_ERROR_STATUS = 400;

/** One visit answers three checks: DNS, certificate and redirects. */
export async function visitSite(
  url: string,
  context: LiveContext,
): Promise<{ visit: FetchResult; findings: Finding[] }> {
  const { network, timeoutMs, isAffiliate } = context;
  // GET, because many sites answer HEAD differently.
  const visit = await guardedFetch(url, {
    network,
    timeoutMs,
    maxBytes: 0,
    shouldFollow: (hop) => !judgeHop(hop, isAffiliate),
  });
  const findings = visit.ok ? [DNS, TLS, judgeArrival(visit)] : await explain(visit, context);
  return { visit, findings };
}

function judgeArrival({ status, chain, url }: FetchSuccess): Finding {
  if (isAffiliateNetwork(toAddress(new URL(url))))
    return {
      ...REDIRECTS,
      status: 'no_answer',
      message: 'The affiliate network did not say where it leads.',
    };
  const route =
    chain.length > 1 ? `Leads to ${new URL(url).hostname}; every step passed the rules.` : REDIRECTS.message;
  if (status < FIRST_ERROR_STATUS) return { ...REDIRECTS, message: route };
  if (TURNS_ROBOTS_AWAY.has(status)) return { ...REDIRECTS, message: `${route} The site turns robots away.` };
  return { ...REDIRECTS, status: 'no_answer', message: `The site answered with status ${status}.` };
}

async function explain(failure: FetchFailure, { network, isAffiliate }: LiveContext): Promise<Finding[]> {
  const { kind, message, chain, resolved } = failure;
  if (kind === 'offline') return STEPS.map((step) => ({ ...step, status: 'not_run', message }));
  const brokenRule = kind === 'redirect-declined' && judgeHop(new URL(failure.url), isAffiliate);
  if (brokenRule) return [DNS, TLS, brokenRule];

  const fault = await blameSite(failure, network);
  const outcome = fault
    ? ({ status: 'failed', ...fault } as const)
    : ({ status: kind === 'unsupported-url' ? 'not_run' : 'no_answer', message: doubtOf(failure) } as const);
  if (chain.length > 0) {
    const place = `At ${new URL(failure.url).hostname}: `;
    return [DNS, TLS, { ...REDIRECTS, ...outcome, message: place + outcome.message }];
  }
  const unreached = { status: 'not_run', message: 'The site was not reached.' } as const;
  return resolved
    ? [DNS, { ...TLS, ...outcome }, { ...REDIRECTS, ...unreached }]
    : [
        { ...DNS, ...outcome },
        { ...TLS, ...unreached },
        { ...REDIRECTS, ...unreached },
      ];
}

function doubtOf({ kind, message }: FetchFailure): string {
  const isResolverAtFault = kind === 'dns-not-found' || kind === 'refused-by-guard';
  return isResolverAtFault ? "This server's name resolution gave no usable answer." : message;
}
