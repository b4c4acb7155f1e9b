import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { checkRowCount } from '../limits.ts';
import type { Reading, Row } from '../types.ts';
import { isReadingState } from '../values/categories.ts';
import { createLineIndex } from './line-index.ts';

const HEADERS = ['name', 'url', 'description', 'tags'];
const DESCRIPTION = 2;
const BROWSER_FOLDER =
  /^(?:bookmarks(?: bar| toolbar| menu)?|(?:other|mobile|unsorted) bookmarks|favou?rites(?: bar)?)$/i;
const BUILT_IN_FOLDER = /personal_toolbar_folder|unfiled_bookmarks_folder/i;
const NETSCAPE_TAG = /<(\/?(?:d[ltd]|h3|a))(?=[\s>])/gi;
const LIST_TAG = /<(\/?(?:[uo]l|li|h[1-6]|a))(?=[\s>])/gi;
const ATTRIBUTES = /^(?:[^>"]*"[^"]*"){0,50}[^>"]*>/;

interface Piece {
  tag: string;
  offset: number;
  /** What follows the tag's name, up to the next tag that matters. */
  rest: string;
}

/** Exporters write descriptions unescaped, so an HTML parser would lose the rest of the file to one `<script>`. */
function* piecesOf(text: string, tags: RegExp): Generator<Piece> {
  let last: RegExpExecArray | undefined;
  const upTo = (match: RegExpExecArray, end: number) => ({
    tag: (match[1] ?? '').toLowerCase(),
    offset: match.index,
    rest: text.slice(match.index + match[0].length, end),
  });
  for (const match of text.matchAll(tags)) {
    if (last) yield upTo(last, match.index);
    last = match;
  }
  if (last) yield upTo(last, text.length);
}

function splitTag(rest: string): [attributes: string, text: string] {
  const end = ATTRIBUTES.exec(rest)?.[0].length ?? rest.indexOf('>') + 1;
  return [rest.slice(0, end), rest.slice(end)];
}

function attribute(attributes: string, name: string): string {
  const [, ...values] =
    new RegExp(`\\s${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)'|([^\\s>]*))`, 'i').exec(attributes) ?? [];
  return decodeHTMLAttribute(values.join(''));
}

const withoutComments = (text: string) =>
  text.replace(/^<!--(?:(?!<!--)[^]){0,20000}?-->/gm, (comment) => comment.replace(/.+/g, ''));

/** The Netscape format, which every browser exports, and the lists under headings of Pocket and Instapaper. */
export function readBookmarks(source: string): Reading {
  const text = withoutComments(source);
  const isNetscape = /<dt[\s>]|NETSCAPE-Bookmark-file/i.test(text);
  const lineAt = createLineIndex(text);
  const rows: Row[] = [];
  const folders: string[] = [];
  let heading = '';
  let bookmark: Row | undefined;
  let isDescribing = false;

  for (const { tag, offset, rest } of piecesOf(text, isNetscape ? NETSCAPE_TAG : LIST_TAG)) {
    const [attributes, after] = splitTag(rest);
    if (/^\/?(?:d[lt]|[uo]l|li)$/.test(tag)) {
      if (tag !== '/dt') [bookmark, isDescribing] = [undefined, false];
      if (tag === 'dl') folders.push(heading);
      if (tag === '/dl') folders.pop();
      if (isNetscape && tag !== '/dt') heading = '';
    } else if (isDescribing || tag === 'dd' || (tag === '/a' && !isNetscape)) {
      isDescribing = bookmark !== undefined || isNetscape;
      if (bookmark) bookmark.cells[DESCRIPTION] += after.replace(/<(?:hr|\/body|\/html)>/gi, '');
    } else if (tag === 'a') {
      bookmark = {
        line: lineAt(offset),
        cells: [decodeHTML(after), attribute(attributes, 'href'), '', attribute(attributes, 'tags')],
        section: isNetscape ? (folders.at(-1) ?? '') : heading,
      };
      checkRowCount(rows.push(bookmark));
    } else if (tag.startsWith('h')) {
      const title = decodeHTML(after).trim();
      const isBuiltIn =
        BUILT_IN_FOLDER.test(attributes) || BROWSER_FOLDER.test(title) || isReadingState(title);
      heading = isBuiltIn ? '' : title;
      bookmark = undefined;
    }
  }
  return { grids: [{ headers: HEADERS, rows }], skipped: [], notes: [] };
}
