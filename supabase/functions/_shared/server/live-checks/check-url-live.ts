import { toAddress } from '../../domain/safety/address.ts';
import { assessUrl } from '../../domain/safety/assess-url.ts';
import { type CheckService, checkResult, type SafetyResult } from '../../domain/safety/safety.ts';
import type { FetchResult } from '../net/guarded-fetch.ts';
import { conclude } from './conclude.ts';
import type { LiveContext } from './context.ts';
import { checkDomainAge } from './domain-age.ts';
import type { Finding } from './finding.ts';
import { checkSafeBrowsing } from './safe-browsing.ts';
import { checkUrlhaus } from './urlhaus.ts';
import { visitSite } from './visit-site.ts';
import { checkWebRisk } from './web-risk.ts';

export type LiveOptions = Pick<LiveContext, 'network'> & Partial<LiveContext>;

const SITE_CHECKS: CheckService[] = ['dns', 'tls', 'redirects'];

/**
 * The address rules, then the live checks. It never throws. When a live check could not be completed, the result
 * has `error` and keeps the rules' verdict: don't cache that, or let it replace an earlier scan.
 */
export async function checkUrlLive(input: string, options: LiveOptions): Promise<SafetyResult> {
  const { network, keys = {}, now = new Date(), timeoutMs, isAffiliate } = options;
  const context = { network, keys, now, timeoutMs, isAffiliate };
  const outside: CheckService[] = ['domain_age', keys.webRisk ? 'web_risk' : 'safe_browsing', 'urlhaus'];
  const rules = assessUrl(input, { now, isAffiliate });
  if (!rules.isSafe) {
    const skipped = [...SITE_CHECKS, ...outside].map((service) =>
      checkResult(service, 'not_run', 'The address failed a rule.', now),
    );
    return { ...rules, checkResults: [...rules.checkResults, ...skipped] };
  }

  const { visit, findings } = await visitSite(rules.url, context);
  if (
    !visit.ok &&
    visit.kind === 'refused-by-guard' &&
    visit.code !== 'unspecified' &&
    visit.chain.length === 0
  ) {
    const message = 'Private names are not sent to outside services.';
    const skipped = outside.map((service): Finding => ({ service, status: 'not_run', message }));
    return conclude(rules, [...findings, ...skipped], { now, isEstablished: false });
  }

  const urls = urlsSeen(rules.url, visit);
  const [age, ...threats] = await Promise.all([
    checkDomainAge(toAddress(new URL(rules.url)), context),
    keys.webRisk ? checkWebRisk(urls, keys.webRisk, context) : checkSafeBrowsing(urls, context),
    checkUrlhaus(urls, context),
  ]);
  return conclude(rules, [...findings, age, ...threats], { now, isEstablished: age.isEstablished === true });
}

function urlsSeen(start: string, visit: FetchResult): string[] {
  const urls = [start, ...visit.chain.map((hop) => hop.url)];
  const isLastPublic = visit.ok || visit.kind !== 'refused-by-guard';
  if (isLastPublic && visit.url.startsWith('http')) urls.push(visit.url);
  // A fragment never reaches the site, so it must not hide a listed address.
  return [...new Set(urls.map((url) => url.replace(/#.*/, '')))];
}
