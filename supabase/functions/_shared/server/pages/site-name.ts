import { toAddress } from '../../domain/safety/address.ts';
import type { Element, Page } from './parse-page.ts';
import { PLANS, PRICING } from './pricing-words.ts';

const MAX_LINE = 300;
const MAX_JSON = 100_000;
const MAX_RUNS = 300;
const MAX_NAME_WORDS = 4;
const SEPARATOR = / (?:[-–—·•/\\»›>~]+|::) |[:：] ?(?!\/)| ?[|｜] ?|[—–]|[,.!] (?!ai\b)/i;
const OF_ANY_SITE = new RegExp(
  `^(home|home ?page|welcome|index|untitled|document|official (web)?site|startseite|accueil|inicio|главная|首页|(vite \\+ )?react( app)?|create next app|((${PRICING}|${PLANS}|and|&|our)( |$))+)$`,
  'i',
);
const AFFIX = new RegExp(`^(welcome to|introducing) | (inc|llc|ltd|gmbh|pricing)\\.?$`, 'i');
const FRONT_PATH = new RegExp(
  `(^(/[a-z]{2}([-_][a-z]{2,4})?)?(/(home|landing|welcome))?|/(${PRICING}|${PLANS}))(/index)?(\\.html?|\\.php)?/?$`,
  'i',
);
/** What is added to a name to find a free domain. */
const DOMAIN_PADDING = /^(get|try|use|join|go|my|meet|hey|with|the)|(app|hq|ai|labs?|io)$/g;
const CAPITALISED_WORDS = /\p{Lu}[\p{L}\d]*( \p{Lu}[\p{L}\d]*){0,3}/gu;
const NAMED_TYPES = /^(WebSite|Organization|Corporation|(Software|Web|Mobile)Application)$/;

const letters = (text: string) =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '');

const partsOf = (line = '') =>
  line
    .slice(0, MAX_LINE)
    .replace(/[™®©]|\p{Extended_Pictographic}|\ufe0f/gu, '')
    .replace(/\s+/g, ' ')
    .split(SEPARATOR)
    .map((part) => part.trim().replace(AFFIX, ''))
    .filter((part) => letters(part) !== '' && !OF_ANY_SITE.test(part) && !/^(inc|llc|ltd)\.?$/i.test(part));

function structuredNames({ tag, attributes, children }: Element): string[] {
  if (tag !== 'script')
    return children.flatMap((child) => (typeof child === 'string' ? [] : structuredNames(child)));
  const [json] = children;
  if (attributes.type !== 'application/ld+json' || typeof json !== 'string' || json.length > MAX_JSON)
    return [];
  try {
    type Thing = { '@graph'?: Thing[]; '@type'?: unknown; name?: unknown };
    return [JSON.parse(json) as Thing]
      .flat()
      .flatMap((thing) => thing['@graph'] ?? thing)
      .flatMap(({ '@type': type, name }) =>
        typeof name === 'string' && NAMED_TYPES.test(String(type)) ? name : [],
      );
  } catch {
    return [];
  }
}

/** The shortest run of words in these parts that spells one of the keys. */
function findRun(parts: string[], keys: string[]) {
  for (let count = 1; count <= MAX_NAME_WORDS; count++) {
    for (const words of parts.map((part) => part.split(' '))) {
      const run = words
        .map((_, from) =>
          words
            .slice(from, from + count)
            .join(' ')
            .replace(/[’']s$|[,;!?.]$/, ''),
        )
        .find((each) => keys.includes(letters(each)));
      if (run) return run;
    }
  }
}

/** "Quill.ai" is called "Quill" if its own text mostly leaves the ending out. */
function asUsed(name: string, suffix: string, text: string) {
  if (!name.toLowerCase().endsWith(`.${suffix}`)) return name;
  const bare = name.slice(0, -suffix.length - 1);
  const uses = (word: string) => text.split(word).length - 1;
  return /^\p{Lu}/u.test(bare) && uses(bare) > uses(name) * 2 ? bare : name;
}

/** Titles mix the name with slogans, so the address decides which words are the name. */
export function findName({ title, heading, meta, root, text }: Page, url: URL): string | undefined {
  const { host, name, suffix, subdomain } = toAddress(url);
  const titles = [meta.get('og:title'), title].flatMap(partsOf);
  const stated = [
    meta.get('og:site_name'),
    meta.get('application-name'),
    ...structuredNames(root).slice(0, 5),
  ].flatMap((line) => partsOf(line).slice(0, 1));
  // A deeper page may be one product of many, or a project on a shared host.
  if (!FRONT_PATH.test(url.pathname)) {
    const spelled = titles.find((part) => letters(url.pathname).includes(letters(part)));
    const last = letters(url.pathname.split('/').findLast(Boolean) ?? '');
    return (
      spelled ??
      findRun(
        titles,
        [last].filter((key) => key.length > 2 && !OF_ANY_SITE.test(key)),
      ) ??
      titles[0] ??
      stated[0]
    );
  }

  const parts = [...stated, ...titles];
  const product = /^(www\d?|app|web|en|home|about|get|try|go)?$/.test(subdomain) ? '' : letters(subdomain);
  const own = letters(name);
  const keys = [
    own,
    own + letters(suffix),
    ...[...own.matchAll(DOMAIN_PADDING)].map(({ 0: pad, index }) =>
      index === 0 ? own.slice(pad.length) : own.slice(0, index),
    ),
  ].filter((key) => key.length > 1);
  const isSpelled = (part: string) =>
    part.split(' ').every((word) => letters(host).includes(letters(word)) || word === 'AI') &&
    letters(part).length * 2 >= Math.min(own.length, product.length || own.length);
  const spelled = parts.filter(isSpelled);
  const isShort = (part: string) => part.split(' ').length <= 3;
  const found =
    (product
      ? (spelled.find((part) => letters(part).includes(product)) ??
        parts.find((part) => isShort(part) && letters(part).includes(product)))
      : undefined) ??
    spelled.find((part) => part !== part.toLowerCase()) ??
    spelled[0] ??
    findRun(parts, product ? [product] : keys) ??
    stated.find(isShort) ??
    findRun(
      [...parts, ...partsOf(heading), ...partsOf(meta.get('description'))].filter(
        (part) => part !== part.toLowerCase(),
      ),
      keys,
    ) ??
    titles.find((part) => !part.includes(' ')) ??
    findRun(text.match(CAPITALISED_WORDS)?.slice(-MAX_RUNS) ?? [], keys) ??
    titles.find(isShort) ??
    stated[0] ??
    titles[0];
  return found && asUsed(found, suffix, text);
}
