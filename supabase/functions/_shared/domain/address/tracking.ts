const CAMPAIGNS =
  'utm_[^=&#]*|mtm_[a-z]+|pk_[a-z]+|hsa_[a-z]+|mc_[ce]id|_hsenc|_hsmi|_ga|_gl|mkt_tok|sc_channel|sc_campaign|trk|spm|ocid|source';
const CLICKS =
  'gclid|gclsrc|gad_[a-z]+|[gw]braid|dclid|fbclid|msclkid|ttclid|twclid|yclid|igshid|srsltid|li_fat_id|irclickid|irgwc|cjevent|sscid';
const REFERRALS =
  'ref|ref_?(?:id|src|url|code)|referr?er|referral(?:_?(?:id|code))?|via|fpr|fp_ref|aff|aff_?id|affiliate(?:_?id)?|lmref|sca_ref|rfsn|tap_[as]|gspk|gsxid|ps_xid|ps_partner_key|pscd|invite_?code';

/** Names of the parameters that say who sent a visitor, not which page they get. Postgres runs this too. */
export const TRACKING_NAMES = `${CAMPAIGNS}|${CLICKS}|${REFERRALS}`;

const TRACKING_PARAMETER = new RegExp(`^(?:${TRACKING_NAMES})(?:=|$)`, 'i');

/** Lists append their campaign blindly: after a second `?`, or to the path with no `?` at all. */
export function unglueTracking(address: string): string {
  const start = address.search(/[?#]|(?:&|%3F|(?<=\/))utm_[a-z]+=/i);
  if (start < 0 || address[start] === '#') return address;
  const query = address.slice(start).replace(/^(?:[?&]|%3F)/i, '');
  const [parameters = '', ...fragments] = query.split('#');
  // A parameter may hold another address, whose own query is not ours to change.
  const unglued = parameters.includes('://')
    ? parameters
    : parameters.replace(/\?(?=utm_[a-z]+=|ref=|via=)/gi, '&');
  return [`${address.slice(0, start)}?${unglued}`, ...fragments].join('#');
}

/** Takes and returns a query without its `?`. What is kept keeps its order and its spelling. */
export function withoutTracking(query: string): string {
  return query
    .split('&')
    .filter((parameter) => parameter !== '' && !TRACKING_PARAMETER.test(parameter))
    .join('&');
}
