import { decodeHTMLStrict } from 'entities/decode';
import { withoutLinks } from './links.ts';

const BLANK = /^(?:null|none|nan|nil|undefined|unknown|n\/a|#n\/a|\\N|[-–—.?]*|\[\]|:grey_question:|❔|❓)$/i;
const TERMINAL_COLOUR = /\p{Cc}\[[\d;]+m/gu;
const BREAK_TAG = /<(?:br\s*\/?|\/p|\/li)>/gi;
/** Notion follows the title of a related page with its address, or with the path of its exported file. */
const NOTION_RELATION =
  / \((?:https:\/\/(?:www\.|app\.)?notion\.(?:so|com)\/[^\s()]*|[^\s()]*[\da-f]{32}\.(?:md|csv|html))\)/g;
const INLINE_TAG =
  /<\/?(?:a|b|i|u|p|em|strong|span|div|ul|ol|li|code|img|sup|sub|small|font)(?:\s[^<>]*)?\/?>/gi;

/** Empty, or one of the ways in which databases and people write "no value". */
export const isBlank = (cell: string): boolean => BLANK.test(cell.trim());

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Postgres refuses NUL and lone surrogates in text. */
export const withoutControls = (text: string): string =>
  text.replace(/(?![\n\t])[\p{Cc}\p{Cs}\u200b\ufeff]/gu, '');

/** The words of a cell, without links, HTML tags, entities or bold marks. */
export function plainText(cell: string): string {
  if (cell === '') return '';
  const text = withoutLinks(cell)
    .replace(NOTION_RELATION, '')
    .replace(TERMINAL_COLOUR, '')
    .replace(BREAK_TAG, '\n')
    .replace(INLINE_TAG, '')
    .replace(/\*\*([^*\n]+)\*\*/g, '$1');
  // Twice, since scraped text is often escaped again on its way into a file.
  return withoutControls(decodeHTMLStrict(decodeHTMLStrict(text))).normalize('NFC');
}
