import type { Element } from './parse-page.ts';

/** An element that shows, and the part of the text that it holds. */
export type Box = { element: Element; parent?: Box; start: number; end: number };
export type Layout = {
  /** What a visitor reads, a line to each block. */
  text: string;
  /** In the order of the page. */
  boxes: Box[];
};

const MAX_TEXT = 100_000;
const MAX_CLASS = 1000;
const tagSet = (names: string) => new Set(names.split(/\s+/));
const NOT_READ = tagSet(
  'title script style noscript template svg iframe select textarea datalist video audio canvas del s strike',
);
const INLINE =
  tagSet(`a abbr b bdi bdo big cite code data em font i img ins kbd label mark nobr q small span strong
  sub sup time u var wbr`);
const HIDING_STYLE = /display: ?none|visibility: ?hidden|line-through/i;
const HIDING_CLASS = /(^| )(hidden|hide|d-none|is-hidden|u-hidden|w-condition-invisible|w-hidden)( |$)/;
const SHOWN_WHEN_WIDE = /(^| )((sm|md|lg|xl|2xl):|d-(sm|md|lg|xl)-)(block|flex|grid|inline|table|contents)/;
const STRUCK_CLASS =
  /(^|[ _-])(line-?through|strike(d|out|-?through)?|struck|crossed(-?out)?|(old|was|original|compare(-at)?|previous)[_-]*(price|amount)|(price|amount)[_-]*(old|was|original|before|del))($|[ _-])/i;
const CENTS_CLASS = /cents?\b|decimal|fraction/i;

export const classOf = ({ attributes }: Element) => attributes.class?.slice(0, MAX_CLASS) ?? '';

function isShown(element: Element) {
  const { hidden, style = '', id = '' } = element.attributes;
  if (NOT_READ.has(element.tag)) return false;
  // These are hidden only until a script has run: a whole page, or a part that React streams in.
  if (element.tag === 'body' || element.tag === 'html' || /^S:\w+$/.test(id)) return true;
  if (hidden !== undefined || HIDING_STYLE.test(style)) return false;
  const names = classOf(element);
  return !STRUCK_CLASS.test(names) && (!HIDING_CLASS.test(names) || SHOWN_WHEN_WIDE.test(names));
}

export function layOut(root: Element): Layout {
  const parts: string[] = [];
  const boxes: Box[] = [];
  let length = 0;
  let tail = '';
  let gap: '' | ' ' | '\n' = '';
  let hasClosed = false;

  /** Style sheets often part elements that touch in the markup, and raise the cents of a price. */
  function joint(words: string, { element }: Box) {
    const isCents = /^\d\d$/.test(words) && (element.tag === 'sup' || CENTS_CLASS.test(classOf(element)));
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
    if (!isShown(element)) return void (hasClosed = true);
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

export const textOf = ({ text }: Layout, { start, end }: Pick<Box, 'start' | 'end'>) =>
  text.slice(start, end).trim();
