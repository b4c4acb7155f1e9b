import { placeMatcher, toAddress } from '../safety/address.ts';
import { parseUrl } from '../safety/normalize-url.ts';
import { isOpenPublishing } from '../safety/trust.ts';
import type { ClaimTerms } from './claim-terms.ts';
import { MAILBOX_DOMAINS, MAILBOX_NAMES, PROFILE_HOSTS } from './shared-domains.ts';

const isProfile = placeMatcher(PROFILE_HOSTS);
/** Every student has an address there. */
const ACADEMIC_SUFFIX = /^(edu($|\.)|ac\.)/;

/** The domain at which a maker must read mail. An address at a subdomain does not count: lists and alumni have those. */
export function claimTerms(toolUrl: string): ClaimTerms {
  const url = parseUrl(toolUrl);
  const address = url && toAddress(url);
  if (!address || address.isIp || !address.isPublicName || isOpenPublishing(address) || isProfile(address)) {
    return { obstacle: 'shared_host' };
  }
  const { domain, name, suffix } = address;
  const isShared =
    MAILBOX_DOMAINS.includes(domain) || MAILBOX_NAMES.includes(name) || ACADEMIC_SUFFIX.test(suffix);
  return isShared ? { obstacle: 'shared_mail' } : { domain };
}
