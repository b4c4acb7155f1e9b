import type { Element, Page } from './parse-page.ts';
import { classOf, isShown, struckClasses } from './visibility.ts';

export type Span = { start: number; end: number };
/** An element that shows, and the part of the text that it holds. */
export type Box = Span & { element: Element; parent?: Box };
export type Layout = {
  /** What a visitor reads, a line to each block. */
  text: string;
  /** In the order of the page. */
  boxes: Box[];
};

const MAX_TEXT = 100_000;
const INLINE = new Set(
  `a abbr b bdi bdo big cite code data em font i img ins kbd label mark nobr q small span strong
  sub sup time u var wbr`.split(/\s+/),
);
const CENTS_CLASS = /cents?\b|decimal|fraction/i;

export function layOut({ root, markup }: Page): Layout {
  const struck = struckClasses(markup);
  const parts: string[] = [];
  const boxes: Box[] = [];
  let length = 0;
  let tail = '';
  let gap: '' | ' ' | '\n' = '';
  let hasClosed = false;

  /** Style sheets often part elements that touch in the markup, and raise the cents of a price. */
  function joint(words: string, { element }: Box) {
    const isCents =
      /^\d\d$/.test(words) && (/^(sup|small)$/.test(element.tag) || CENTS_CLASS.test(classOf(element)));
    if (isCents && /(^|[^\d.,])\d+$/.test(tail)) return '.';
    if (gap !== '') return gap;
    if (/\d$/.test(tail) && /^\d/.test(words)) return ' ';
    return hasClosed && /[\p{L}\d]{2}$|[\d%]$/u.test(tail) && /^[\p{L}\d\p{Sc}]./u.test(words) ? ' ' : '';
  }

  function write(raw: string, box: Box) {
    const spaced = raw
      .slice(0, MAX_TEXT * 4)
      .replace(/\s+/g, ' ')
      .slice(0, MAX_TEXT - length)
      .replace(/[\p{Cc}\p{Cs}\p{Cf}]/gu, '');
    const words = spaced.trim();
    if (spaced.startsWith(' ')) gap ||= ' ';
    if (words === '') return;
    const part = length === 0 ? words : joint(words, box) + words;
    parts.push(part);
    length += part.length;
    tail = (tail + part.slice(-12)).slice(-12);
    gap = spaced.endsWith(' ') ? ' ' : '';
    hasClosed = false;
  }

  function visit(element: Element, parent?: Box) {
    if (length >= MAX_TEXT) return;
    if (!isShown(element, struck)) {
      hasClosed = true;
      return;
    }
    const isBlock = !INLINE.has(element.tag);
    const box = { element, parent, start: length, end: length };
    boxes.push(box);
    if (isBlock) gap = '\n';
    for (const child of element.children) {
      if (typeof child !== 'string') visit(child, box);
      else if (length < MAX_TEXT) write(child, box);
    }
    box.end = length;
    if (isBlock) gap = '\n';
    hasClosed = true;
  }

  visit(root);
  return { text: parts.join(''), boxes };
}

export const textOf = ({ text }: Layout, { start, end }: Span) => text.slice(start, end).trim();

export const holds = (box: Span, { start, end }: Span) => box.start <= start && end <= box.end;
export const size = ({ start, end }: Span) => end - start;
