import type { RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTable } from 'micromark-extension-gfm-table';
import { tooBig } from '../limits.ts';
import type { Definitions } from './markdown-inline.ts';
import { countMarks, identifierOf, MAX_MARKS } from './markdown-lines.ts';

/** The parser slows down with the square of a list's or table's length, so long ones are parsed in pieces. */
const PIECE_LINES = 200;
/** A piece that has found no good place to end by this many times its size ends anyway. */
const OVERRUN = 3;
/** Lines and marks are what the parser's time goes on. This is room for 100,000 entries. */
const MAX_WEIGHT = 1_500_000;
const PIECE_START = /^(?:[-*+] |\d+[.)] |#{1,6} )/;
const isTableRule = (line: string) => /^[ :|-]+$/.test(line) && line.includes('|') && line.includes('-');

export interface Block {
  node: RootContent;
  /** Add it to a line number within the node to get the line in the file. */
  lineOffset: number;
}

export function* parseBlocks(lines: string[], definitions: Definitions): Generator<Block> {
  const weight = lines.reduce((sum, line) => sum + (line === '' ? 0 : 1 + countMarks(line)), 0);
  if (weight > MAX_WEIGHT) throw tooBig('The Markdown has too many lines and links.');
  let [start, marks] = [0, 0];
  let tableHead: string[] = [];
  let repeatedHead: string[] = [];

  function* parseUpTo(end: number) {
    const source = [...repeatedHead, ...lines.slice(start, end)].join('\n');
    const lineOffset = start - repeatedHead.length;
    [start, marks] = [end, 0];
    if (source.trim() === '') return;
    const { children } = fromMarkdown(source + stubDefinitions(source, definitions), {
      extensions: [gfmTable()],
      mdastExtensions: [gfmTableFromMarkdown()],
    });
    for (const node of children) yield { node, lineOffset };
  }

  for (const [index, line] of lines.entries()) {
    if (!line.includes('|')) tableHead = [];
    const fullness = Math.max((index - start) / PIECE_LINES, marks / MAX_MARKS);
    const isBoundary =
      tableHead.length > 0 || PIECE_START.test(line) || (lines[index - 1] === '' && /^\S/.test(line));
    if (fullness >= (isBoundary ? 1 : OVERRUN)) {
      yield* parseUpTo(index);
      repeatedHead = tableHead;
      // A piece that starts indented would be read as code.
      const indent = line.length - line.trimStart().length;
      for (let at = index; indent > 0 && lines[at]?.startsWith(' '); at++)
        lines[at] = (lines[at] ?? '').replace(/^ +/, (spaces) => spaces.slice(indent));
    }
    marks += countMarks(line);
    if (tableHead.length === 0 && isTableRule(line)) tableHead = [lines[index - 1] ?? '', line];
  }
  yield* parseUpTo(lines.length);
}

/** The parser only takes `[label]` for a link if it has seen a definition, so each piece gets those that it uses. */
function stubDefinitions(source: string, definitions: Definitions): string {
  if (definitions.size === 0) return '';
  const labels = new Set(
    Array.from(source.matchAll(/\[([^[\]]+)\]/g), ([, label = '']) => identifierOf(label)),
  );
  return [...labels].flatMap((label) => (definitions.has(label) ? `\n\n[${label}]: #` : [])).join('');
}
