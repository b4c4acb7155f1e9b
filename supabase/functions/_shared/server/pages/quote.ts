const MAX_QUOTE = 300;
/** Longer than any quote that is stored, and short enough to search for quickly. */
const MAX_SOUGHT = 1000;

const TOKEN = /(\s?)(\d+(?:[.,]\d+)*|\S)/gu;
/** Letters of the scripts that put spaces between words. */
const LETTER = 'a-zß-ÿā-žα-ωа-я';
const OTHER_DOLLARS = 'a|au|c|ca|hk|mx|nt|nz|r|s|sg';
const IS_LETTER = new RegExp(`[${LETTER}]`);

const plain = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/[‘’‚‛′`“”„‟«»"]/g, "'")
    .replace(/[‐-―−]/g, '-')
    .replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '));

const escape = (token: string) => token.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** Whether the text says this, whatever its spacing, case and quotation marks. Numbers and words match only whole. */
export function hasQuote(text: string, quote: string): boolean {
  if (quote.length > MAX_SOUGHT) return false;
  const sought = plain(quote)
    .trim()
    .replace(/^[.,] ?| ?[.,]+$/g, '');
  if (!/[\p{L}\d]/u.test(sought)) return false;

  const tokens = [...sought.matchAll(TOKEN)].map(({ 1: space, 2: token = '', index }) => {
    const partsNumbers = space && /^\d/.test(token) && /\d[.,]?$/.test(sought.slice(0, index));
    return (index === 0 ? '' : partsNumbers ? '\\s' : '\\s?') + escape(token);
  });
  const [first, last] = [sought.charAt(0), sought.slice(-1)];
  let [before, after] = ['', ''];
  if (IS_LETTER.test(first)) before = `(?<![${LETTER}]|\\bno[nt]?[ -])`;
  if (first === '$') before = `(?<!\\b(?:${OTHER_DOLLARS}))`;
  if (IS_LETTER.test(last)) after = `(?![${LETTER}])`;
  // A space may group thousands, as in "1 990 €".
  if (/\d/.test(first)) before = /^\d{3}(?!\d)/.test(sought) ? '(?<!\\d[., ]?)' : '(?<!\\d[.,]?)';
  if (/\d/.test(last)) after = '(?![.,]?\\d| \\d{3}(?!\\d)|[km]\\b)';
  return new RegExp(before + tokens.join('') + after).test(plain(text));
}

/** This part of a page's text on one line, if it would be found there again. */
export function quoteOf(text: string, start: number, end: number): string | null {
  const quote = text.slice(start, end).replace(/\s+/g, ' ').trim();
  const around = text.slice(Math.max(0, start - 10), end + 10);
  return quote.length <= MAX_QUOTE && !/\p{Cs}/u.test(quote) && hasQuote(around, quote) ? quote : null;
}

const SENTENCE_END = /[.!?](?= [^a-z\d])|[。！？]|(?=\n)/g;

export function sentenceAround(text: string, start: number, end: number) {
  const from = Math.max(0, start - MAX_QUOTE);
  const last = [...text.slice(from, start + 2).matchAll(SENTENCE_END)].findLast(
    ({ index }) => from + index < start,
  );
  const [next] = text.slice(end, end + MAX_QUOTE).matchAll(SENTENCE_END);
  return {
    start: last ? from + last.index + 1 : from,
    end: Math.min(text.length, end + (next ? next.index + next[0].length : MAX_QUOTE)),
  };
}

const MAX_SENTENCES = 60;

/** The first sentences in which a global pattern matches. One that is too long to quote is left out. */
export function sentencesWith(text: string, pattern: RegExp) {
  const found: { start: number; end: number; words: string }[] = [];
  for (const { 0: match, index } of text.matchAll(pattern)) {
    if (index < (found.at(-1)?.end ?? 0)) continue;
    const { start, end } = sentenceAround(text, index, index + match.length);
    if (found.push({ start, end, words: text.slice(start, end).trim() }) === MAX_SENTENCES) break;
  }
  return found.filter(({ words }) => words.length <= MAX_QUOTE);
}
