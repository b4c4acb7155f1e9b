import type { Page } from '../pages/parse-page.ts';
import type { Fingerprint, Link, Sighting } from './sighting.ts';

const MOST_WORDS = 40;
/** A page drawn by scripts has too little text to compare. */
const FEWEST_WORDS = 12;
const MIN_SHARED = 0.15;
const SHORTEST_NAME = 3;
/** Scripts written without spaces are taken two characters at a time. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{2}|[\p{L}\p{M}]{4,24}/gu;
const ON_ANY_PAGE = new Set(
  `about also best blog contact cookie cookies every free from have here home into just learn like login more most online
  only over policy privacy read reserved rights sign terms than that their them they this what when which will with your`.split(
    /\s+/,
  ),
);

function fingerprintOf({ title, text }: Page): Fingerprint | undefined {
  const counts = new Map<string, number>();
  for (const word of text.toLowerCase().match(WORD) ?? []) {
    if (!ON_ANY_PAGE.has(word)) counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  const commonest = [...counts].toSorted((a, b) => b[1] - a[1]).slice(0, MOST_WORDS);
  return commonest.length < FEWEST_WORDS ? undefined : { title, words: commonest.map(([word]) => word) };
}

function resembles(a: Fingerprint, b: Fingerprint) {
  const shared = a.words.filter((word) => b.words.includes(word)).length;
  return shared >= MIN_SHARED * Math.min(a.words.length, b.words.length);
}

// A redesign or a translation keeps the name. Whoever buys a domain often prints it, so that does not count.
function namesTool({ title }: Page, { name, url }: Link) {
  const letters = (text: string) => text.replace(/[^\p{L}\p{N}]/gu, '');
  const host = new URL(url).hostname.replace(/^www\./, '');
  const wanted = letters(name.toLowerCase().replace(/[ .]ai$/, ''));
  const shown = name.toLowerCase() === host ? title.toLowerCase() : title.toLowerCase().replaceAll(host, '');
  return wanted.length >= SHORTEST_NAME && letters(shown).includes(wanted);
}

/** The page's fingerprint, and whether it has become something else or gone back to what it was. */
export function compareContent(link: Link, page: Page): Pick<Sighting, 'fingerprint' | 'content'> {
  const fingerprint = fingerprintOf(page);
  if (!fingerprint || !link.fingerprint || resembles(fingerprint, link.fingerprint)) return { fingerprint };
  if (link.changedFrom && resembles(fingerprint, link.changedFrom))
    return { fingerprint, content: 'restored' };
  const isRedesign = namesTool(page, link) || (page.title !== '' && page.title === link.fingerprint.title);
  return isRedesign ? { fingerprint } : { fingerprint, content: 'changed' };
}
