import { parseUrl } from '../safety/normalize-url.ts';
import { TOOL_LIMITS } from '../tool-fields.ts';
import { unglueTracking, withoutTracking } from './tracking.ts';

const MESSAGES = {
  empty: 'The address is missing.',
  relative: 'The address is relative: it names no site.',
  'not-web': 'The address is not a web address (http or https).',
  unparsable: 'This is not a valid address.',
  'too-long': `The address is longer than ${TOOL_LIMITS.url} characters.`,
} as const;

type UrlProblem = keyof typeof MESSAGES;
export type CleanUrlResult = { ok: true; url: string } | { ok: false; problem: UrlProblem; message: string };

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;
const WEB_SCHEME = /^(?:https?:[/\\]*|\/\/)(?:https?:\/\/)*/i;
const OTHER_SCHEME = /^[a-z][a-z\d+.-]*:(?!\d+(?:[/?#]|$))/i;
const BARE_HOST =
  /^(?:(?:[\p{L}\p{M}\d_-]+\.)+(?:[\p{L}\p{M}]{2,}|xn--[a-z\d-]+)\.?|\d+(?:\.\d+){3})(?::\d+)?$/iu;
const FILE_NAME =
  /\.(?:html?|php|aspx?|pdf|png|jpe?g|gif|svg|webp|ico|txt|json|csv|js)$|^(?:readme|contributing|license)\.md$/i;

const fail = (problem: UrlProblem): CleanUrlResult => ({ ok: false, problem, message: MESSAGES[problem] });

/**
 * The address as it is stored: https, and without tracking or referral parameters. Whether it is safe is not
 * judged here, so credentials, ports and private hosts stay for the safety rules to see.
 */
export function cleanUrl(raw: string): CleanUrlResult {
  const text = raw.replace(INVISIBLE, '').trim();
  if (text === '') return fail('empty');
  const rest = text.replace(WEB_SCHEME, '');
  const authority = rest.split(/[/\\?#]/, 1)[0] ?? '';
  const problem = rest === text ? problemWithoutScheme(text, authority) : null;
  if (problem) return fail(problem);

  // The parser would drop a line break or tab, and so glue two addresses into one.
  if (authority === '' || /[\t\r\n]|\shttps?:\/\//i.test(rest)) return fail('unparsable');
  const url = parseUrl(`${/^http:/i.test(text) ? 'http' : 'https'}://${unglueTracking(rest)}`);
  if (!url) return fail('unparsable');
  url.protocol = 'https:';
  url.hostname = url.hostname.replace(/\.+$/, '');

  const query = withoutTracking(url.search.slice(1));
  const tail = (query && `?${query}`) + cleanFragment(url.hash);
  url.search = url.hash = '';
  const slashWasAdded = tail === '' && url.pathname === '/' && rest[authority.length] !== '/';
  const cleaned = slashWasAdded ? url.href.slice(0, -1) : url.href + tail;
  return cleaned.length > TOOL_LIMITS.url ? fail('too-long') : { ok: true, url: cleaned };
}

function problemWithoutScheme(text: string, authority: string): UrlProblem | null {
  if (OTHER_SCHEME.test(text)) return 'not-web';
  if (/^[./\\?#]/.test(text) || FILE_NAME.test(authority)) return 'relative';
  if (BARE_HOST.test(authority)) return null;
  return /^[\w-]+\/\S{2,}$/.test(text) ? 'relative' : 'unparsable';
}

function cleanFragment(hash: string): string {
  const start = hash.indexOf('?');
  if (start < 0) return hash;
  const query = withoutTracking(hash.slice(start + 1));
  const fragment = hash.slice(0, start) + (query && `?${query}`);
  return fragment === '#' ? '' : fragment;
}
