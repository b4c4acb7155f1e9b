import { toAddress } from '../../domain/safety/address.ts';
import { isWebUrl, parseUrl } from '../../domain/safety/normalize-url.ts';
import { TOOL_LIMITS } from '../../domain/tool-fields.ts';
import type { Element, Page } from './parse-page.ts';
import { PLANS, PRICING } from './pricing-words.ts';

const IS_PRICING = new RegExp(`^(${PRICING})$`, 'i');
const IS_PLANS = new RegExp(`^((see|view|compare|our) )?(all )?(${PLANS})$`, 'i');
const NAMES_PRICING = new RegExp(`(^|[^a-z])(${PRICING})($|[^a-z])`, 'i');
const ARTICLE_PATH =
  /\/(blog|news|articles?|posts?|guides?|compare|vs|alternatives?|questions|topics?|tags?)\/./i;
const MAX_LABEL = 40;
const MAX_LINKS = 3000;
const LEAST_SCORE = 4;

type Link = { href: string; label: string };

/** Hidden links count too: menus are closed until they are wanted. */
function linksIn(root: Element) {
  const links: Link[] = [];
  function visit({ tag, attributes, children }: Element, link?: Link) {
    if (tag === 'script' || tag === 'style' || tag === 'svg') return;
    const href = tag === 'a' ? attributes.href?.trim() : undefined;
    const within = href ? { href, label: '' } : link;
    if (href && within && href.length <= TOOL_LIMITS.url) links.push(within);
    for (const child of children) {
      if (typeof child !== 'string') visit(child, within);
      else if (within && within.label.length <= MAX_LABEL * 2)
        within.label = `${within.label} ${child.slice(0, 500)}`.replace(/\s+/g, ' ').trim();
    }
  }
  visit(root);
  return links.slice(0, MAX_LINKS);
}

function scoreLabel(label: string) {
  const words = label.replace(/[^\p{L} ]/gu, '').trim();
  if (words.split(' ').every((word) => IS_PRICING.test(word)) || /^plans +(and )?pricing$/i.test(words))
    return 6;
  if (IS_PRICING.test(words)) return 6;
  if (words.length <= MAX_LABEL && NAMES_PRICING.test(words)) return 2;
  return IS_PLANS.test(words) ? 2 : 0;
}

function scoreAddress({ pathname, hash }: URL) {
  const steps = pathname.split('/').filter((step) => step !== '' && !/^index\.\w+$/.test(step));
  const last = (hash.replace(/^#[/!]*/, '') || (steps.at(-1) ?? '')).replace(/\.\w+$/, '');
  const depth = steps.filter((step) => step.length > 2).length / 10;
  if (ARTICLE_PATH.test(pathname)) return -5;
  if (IS_PRICING.test(last)) return (hash ? 4.2 : 5) - depth;
  if (IS_PLANS.test(last)) return 2.5 - depth;
  return (last.length <= 25 && NAMES_PRICING.test(last)) || steps.some((step) => IS_PRICING.test(step))
    ? 2.5 - depth
    : 0;
}

/** The page, or the part of this one, to which a visitor would go for the prices. */
export function findPricingLink({ root, base }: Page, page: URL): string | null {
  const { domain } = toAddress(page);
  const found = new Map<string, number>();
  for (const { href, label } of linksIn(root)) {
    const labelScore = scoreLabel(label);
    if (/^#[/!]?$/.test(href) || (labelScore === 0 && !NAMES_PRICING.test(href))) continue;
    const url = parseUrl(href, base);
    if (!url || !isWebUrl(url) || url.username || url.password || url.href.length > TOOL_LIMITS.url) continue;
    const address = toAddress(url);
    const isOwn = address.domain === domain;
    // Another site's prices count only if this one calls them simply "Pricing".
    if (!isOwn && (labelScore < 6 || address.isIp || !address.isPublicName)) continue;
    const score = labelScore + scoreAddress(url) - (isOwn ? 0 : 3) - (url.search ? 0.3 : 0);
    found.set(url.href, Math.max(score, found.get(url.href) ?? 0));
  }
  const [best] = [...found].filter(([, score]) => score >= LEAST_SCORE).toSorted((a, b) => b[1] - a[1]);
  return best?.[0] ?? null;
}
