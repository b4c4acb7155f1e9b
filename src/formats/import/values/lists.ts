import { isBlank, oneLine, plainText } from './text.ts';

/** Far more than any field keeps. */
const MAX_ITEMS = 200;
const QUOTED_ITEM = /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'/g;
const COMMA_OUTSIDE_BRACKETS = /,(?!\d{3}\b|[^()]{0,100}\))|[，、]/;

export const splitLines = (cell: string): string[] =>
  cell
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

/** Tags, categories and platforms. */
export function splitLabels(cell: string): string[] {
  const hashtags = /^\s*#\S.*\s#\S/.test(cell);
  return split(cell, [/\n/, hashtags ? /[\s,]#/ : /[,;|，；、]/]).map((label) =>
    label.replace(/^#(?=\p{L})/u, ''),
  );
}

/** Features, pros and the like. These may hold commas, so a comma separates only where nothing else does. */
export const splitSentences = (cell: string): string[] =>
  split(cell, [/\n/, /[|•]/, /[;；]/, COMMA_OUTSIDE_BRACKETS]);

function split(cell: string, separators: RegExp[]): string[] {
  if (cell === '') return [];
  const text = plainText(cell);
  // Slashes separate only where one also leads the list: "Audio / Video" and "A/B tests" are one item each.
  const separator = /^\s*\/\s/.test(text)
    ? /(?:^|\s)\/\s/
    : separators.find((candidate) => candidate.test(text));
  const items =
    arrayItems(text.trim()) ?? quotedItems(text) ?? (separator ? text.split(separator, MAX_ITEMS) : [text]);
  return items
    .slice(0, MAX_ITEMS)
    .map((item) => oneLine(item).replace(/^(?:[-*•]|\d+[.)]) /, ''))
    .filter((item) => !isBlank(item));
}

/** Airtable quotes a choice that holds a comma. */
function quotedItems(text: string): string[] | null {
  if (!/(?:^|,)"[^",]*,[^"]*"(?:,|$)/.test(text) || text.includes('\n')) return null;
  return Array.from(text.matchAll(/"([^"]*)"|[^,]+/g), ([item, quoted]) => quoted ?? item);
}

/** A JSON, Python or Postgres array that was written into one cell. */
function arrayItems(text: string): string[] | null {
  if (!/^(?:\[.*\]|\{[^:]*\})$/s.test(text)) return null;
  const inner = text.slice(1, -1);
  if (text.startsWith('{') || !/^\s*["']/.test(inner)) return inner.replaceAll('"', '').split(',');
  return Array.from(inner.matchAll(QUOTED_ITEM), ([, double, single]) =>
    (double ?? single ?? '').replace(/\\(?:u([\da-f]{4})|(.))/gi, (_, code?: string, character?: string) =>
      code ? String.fromCharCode(parseInt(code, 16)) : (character ?? '').replace(/[nrt]/, ' '),
    ),
  );
}
