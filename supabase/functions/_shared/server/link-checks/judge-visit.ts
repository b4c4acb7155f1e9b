import type { FetchFailure, FetchResult } from '../net/guarded-fetch.ts';
import { isDomainMarket, isParkingPage } from '../pages/parking.ts';
import { parsePage } from '../pages/parse-page.ts';
import { findNotice, isChallenge } from '../pages/problem.ts';
import { compareContent } from './fingerprint.ts';
import { findMove, isSignIn } from './redirects.ts';
import type { Link, Sighting } from './sighting.ts';

const FIRST_ERROR_STATUS = 400;
const FIRST_SERVER_ERROR = 500;
const LAST_SERVER_ERROR = 599;
/** Hosts answer 402 for a site whose bill is unpaid. Any other 4xx is about us, not about the page. */
const GONE_STATUSES = new Set([402, 404, 410]);

const failed = (detail: string): Sighting => ({ outcome: 'failed', detail });

export function judgeVisit(link: Link, visit: FetchResult): Sighting {
  if (!visit.ok) return judgeFailure(visit);
  const page = parsePage(visit, 'glance');
  const start = new URL(link.url);
  const end = page.refreshesTo ?? new URL(visit.url);
  if (isDomainMarket(end)) return forSale(end);
  if (isParkingPage(page, end))
    return { outcome: 'parked', detail: 'The page says that the domain is parked or for sale.' };

  const { status } = visit;
  const isChallenged = isChallenge(visit, page);
  const isBroken = GONE_STATUSES.has(status) || (status >= FIRST_SERVER_ERROR && status <= LAST_SERVER_ERROR);
  if (isBroken && !isChallenged) return failed(`The site answers with status ${status}.`);

  const route = [...visit.chain.slice(1).map(({ url }) => new URL(url)), ...(page.refreshesTo ? [end] : [])];
  if (isSignIn(start, route)) return { outcome: 'alive', detail: 'The site asks visitors to sign in.' };

  const isBlocking = isChallenged || status >= FIRST_ERROR_STATUS;
  const notice = !isBlocking && !page.refreshesTo && findNotice(page, end);
  if (notice) return failed(notice);

  const move = findMove(start, end, visit.chain);
  const content = isBlocking || move?.leftDomain ? {} : compareContent(link, page);
  if (move) {
    const detail = move.leftDomain
      ? 'The address now leads to another domain.'
      : 'The page has moved for good.';
    return { outcome: 'moved', detail, ...move, ...content };
  }
  return isBlocking
    ? { outcome: 'blocking', detail: `The site turns robots away (status ${status}).` }
    : { outcome: 'alive', detail: 'The site answers.', ...content };
}

const forSale = ({ hostname }: URL): Sighting => ({
  outcome: 'parked',
  detail: `The address leads to a domain seller, ${hostname.slice(-100)}.`,
});

function judgeFailure({ kind, code = '', message, url, resolved }: FetchFailure): Sighting {
  if (kind === 'redirect-declined') return forSale(new URL(url));
  if (kind === 'too-many-redirects') {
    return { outcome: 'blocking', detail: 'The site redirects in a circle, as some do without cookies.' };
  }
  if (kind === 'dns-not-found') return failed('The domain name leads nowhere.');
  if (kind === 'dns-unavailable' || (kind === 'timeout' && !resolved)) {
    return { outcome: 'unknown', detail: 'The domain name could not be looked up.' };
  }

  // A browser may well open these: it repairs certificate chains, has no filtering resolver's 0.0.0.0,
  // and may have IPv6 where this server has none.
  const mayBeOurs =
    kind === 'unsupported-url' ||
    kind === 'bad-response' ||
    /^UNABLE_TO_|^(unspecified|ENETUNREACH|EADDRNOTAVAIL|NotCapable)$/.test(code);
  return mayBeOurs ? { outcome: 'unknown', detail: message } : failed(message);
}
