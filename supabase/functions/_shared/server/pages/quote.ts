export const MAX_QUOTE = 300;
/** Longer than any quote that is stored, and short enough to search for quickly. */
const MAX_SOUGHT = 1000;

const TOKEN = /(\s?)(\d+(?:[.,]\d+)*|\S)/gu;
/** Letters of the scripts that put spaces between words. */
const LETTER = 'a-zß-ÿā-žα-ωа-я';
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
  if (IS_LETTER.test(first)) before = `(?<![${LETTER}])`;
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
