import { TOOL_LIMITS } from '../tool-fields.ts';
import { type Address, toAddress } from './address.ts';
import { isWebUrl, normalizeUrl, parseUrl } from './normalize-url.ts';
import { RULES } from './rules.ts';
import { checkResult, REASONS, type SafetyResult, SCORES, THRESHOLDS } from './safety.ts';
import { isOnVerifiedDomain, isOpenPublishing } from './trust.ts';

// The formula's penalties never apply: an address without https, or with a pattern, has failed a hard rule.
const POINTS = { start: 50, noPattern: 15, https: 10, verified: 35, verifiedBonus: 5 } as const;
const UNSAFE = { verdict: 'unsafe', isSafe: false, isKnownSafe: false, fromCache: false } as const;

/**
 * Judges an address by its text alone. It sends nothing and never throws. The owner's affiliate address may say that
 * it is one, and may be an affiliate network's: the live check then judges where it leads.
 */
export function assessUrl(input: string, { now = new Date(), isAffiliate = false } = {}): SafetyResult {
  const text = normalizeUrl(input);
  if (text.length > TOOL_LIMITS.url)
    return notAWebAddress(text, REASONS.invalid, 'The address is too long.', now);
  const url = parseUrl(text);
  if (!url) return notAWebAddress(text, REASONS.invalid, 'This is not a web address.', now);
  if (!isWebUrl(url)) return notAWebAddress(text, REASONS.notHttps, 'This is not a web address.', now);

  const address = toAddress(url);
  const outcomes = RULES.map((rule) => ({ ...rule, breach: rule.findBreach(address, isAffiliate) }));
  const common = {
    url: text,
    domain: address.host,
    isValid: address.isIp || address.isPublicName,
    checkResults: outcomes.map(({ service, passed, breach }) =>
      checkResult(service, breach ? 'failed' : 'passed', breach?.message ?? passed, now),
    ),
  };
  const breaches = outcomes.flatMap(({ service, breach }) => (breach ? [{ service, ...breach }] : []));
  const [first] = breaches;
  if (!first) return { ...common, ...scoreByFormula(address) };

  const isDomainFailure = first.service === 'reputation';
  const imitates = breaches.find((breach) => breach.imitates)?.imitates;
  return {
    ...common,
    ...UNSAFE,
    securityScore: isDomainFailure ? SCORES.domainFailure : SCORES.basicFailure,
    checkType: isDomainFailure ? 'domain_reputation' : 'basic_security',
    reason: first.reason,
    details: breaches.map((breach) => breach.message),
    ...(imitates && { imitates }),
  };
}

function scoreByFormula(address: Address) {
  const isKnownSafe = isOnVerifiedDomain(address);
  const trust = isKnownSafe ? POINTS.verified + POINTS.verifiedBonus : 0;
  const securityScore = Math.min(POINTS.start + POINTS.noPattern + POINTS.https + trust, SCORES.max);
  return {
    verdict: isKnownSafe ? 'verified' : 'unchecked',
    isSafe: securityScore >= THRESHOLDS.simplifiedSafe,
    isKnownSafe,
    securityScore,
    checkType: 'simplified',
    reason: isKnownSafe ? REASONS.verified : REASONS.unchecked,
    details: [describeTrust(address, isKnownSafe)],
    fromCache: false,
  } satisfies Partial<SafetyResult>;
}

function describeTrust(address: Address, isKnownSafe: boolean): string {
  if (isKnownSafe) return `${address.domain} is on the verified list.`;
  if (isOpenPublishing(address)) return 'Anyone can publish here, so the domain does not vouch for the page.';
  return 'The address passed every rule.';
}

function notAWebAddress(url: string, reason: string, message: string, now: Date): SafetyResult {
  return {
    ...UNSAFE,
    url,
    domain: '',
    isValid: false,
    securityScore: SCORES.basicFailure,
    checkType: 'basic_security',
    reason,
    details: [message],
    checkResults: [checkResult('host', 'failed', message, now)],
  };
}
