import { type Address, placeMatcher } from './address.ts';
import { findImitation } from './imitation/find-imitation.ts';
import { KNOWN_BAD_DOMAINS } from './lists/known-bad-domains.ts';
import { AFFILIATE_REDIRECTORS, OPEN_FORWARDERS, SHORTENERS } from './lists/redirectors.ts';
import { type CheckService, REASONS } from './safety.ts';
import { findSuspiciousWord } from './suspicious-words.ts';

type Breach = { reason: string; message: string; imitates?: string };
type Rule = {
  service: CheckService;
  passed: string;
  findBreach: (address: Address, isAffiliate: boolean) => Breach | null;
};

const isKnownBad = placeMatcher(KNOWN_BAD_DOMAINS);
export const isAffiliateNetwork = placeMatcher(AFFILIATE_REDIRECTORS);
const REDIRECTORS = [
  { matches: placeMatcher(SHORTENERS), kind: 'a link shortener' },
  { matches: isAffiliateNetwork, kind: 'an affiliate redirector' },
  { matches: placeMatcher(OPEN_FORWARDERS), kind: 'a forwarding page' },
];

/** The first broken rule gives the reason. */
export const RULES: readonly Rule[] = [
  { service: 'https', passed: 'The address uses HTTPS.', findBreach: httpsBreach },
  { service: 'host', passed: 'The address has a public domain name.', findBreach: hostBreach },
  {
    service: 'reputation',
    passed: 'The domain is not known to be bad and imitates no well-known site.',
    findBreach: reputationBreach,
  },
  { service: 'patterns', passed: 'No shortener, redirector or suspicious word.', findBreach: patternBreach },
];

function httpsBreach({ url }: Address): Breach | null {
  if (url.protocol === 'https:') return null;
  return { reason: REASONS.notHttps, message: 'The address does not use HTTPS.' };
}

function hostBreach({ isIp, isPublicName }: Address): Breach | null {
  if (isIp) return { reason: REASONS.ipHost, message: 'The address has an IP number instead of a name.' };
  return isPublicName ? null : { reason: REASONS.invalid, message: 'The address has no public domain name.' };
}

function reputationBreach(address: Address, isAffiliate: boolean): Breach | null {
  if (isKnownBad(address))
    return { reason: REASONS.knownBad, message: 'The domain is on the known-bad list.' };
  // A network names its subdomains after the merchants.
  if (isAffiliate && isAffiliateNetwork(address)) return null;
  const imitation = findImitation(address);
  if (!imitation) return null;
  const { imitates, how } = imitation;
  return {
    reason: `Address appears to imitate ${imitates}`,
    message: `This is not ${imitates}: the address ${how}.`,
    imitates,
  };
}

function patternBreach(address: Address, isAffiliate: boolean): Breach | null {
  const message = describePattern(address, isAffiliate);
  return message === null ? null : { reason: REASONS.suspicious, message };
}

function describePattern(address: Address, isAffiliate: boolean): string | null {
  const { url } = address;
  if (url.username || url.password) return 'Text before an @ disguises where the address leads.';
  if (isAffiliate && isAffiliateNetwork(address)) return null;
  const redirector = REDIRECTORS.find(({ matches }) => matches(address));
  if (redirector) return `The address is ${redirector.kind}, which hides where it leads.`;
  const word = findSuspiciousWord(isAffiliate ? url.href.replace(/affiliate/gi, 'partner') : url.href);
  return word ? `The address contains the word "${word}".` : null;
}
