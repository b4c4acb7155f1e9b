import { assessUrl } from '../../domain/safety/assess-url.ts';
import { SCORES } from '../../domain/safety/safety.ts';
import type { Finding } from './finding.ts';

/** Applies the address rules to a redirect's target. Null when it passes. */
export function judgeHop(target: URL, isAffiliate = false): Finding | null {
  // Honest sign-in flows go through `/auth/redirect?redirect=…`, and here the real target is seen anyway.
  const url = new URL(target);
  url.search = '';
  url.hash = '';
  url.pathname = url.pathname.replace(/redirect/gi, 'to');
  const result = assessUrl(url.href, { isAffiliate });
  if (result.isSafe) return null;

  const isOnlyInsecure = result.checkResults.every(({ service, isSafe }) => isSafe || service === 'https');
  return {
    service: 'redirects',
    status: 'failed',
    // A detour over http is a common slip in a server's set-up.
    score: isOnlyInsecure ? SCORES.liveWarning : result.securityScore,
    message: `The site redirects to ${result.domain || 'something that is not a website'}: ${result.reason}.`,
    imitates: result.imitates,
  };
}
