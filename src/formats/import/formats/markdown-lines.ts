import { checkRowCount, IMPORT_LIMITS } from '../limits.ts';
import { skip } from '../skip.ts';
import type { SkippedRow } from '../types.ts';
import { splitFrontMatter } from './front-matter.ts';

/** The parser takes the square of a paragraph's marks, and of the depth of a list. */
export const MAX_MARKS = 1500;
const MAX_INDENT = 32;
const DEEP_MARKERS = /^(?: *(?:>|[-*+] |\d{1,9}[.)] )){9,}/;
const DEFINITION = /^ {0,3}\[([^[\]^][^[\]]{0,998})\]:[ \t]*<?([^\s<>]+)>?(?:[ \t]+["'(].*)?[ \t]*$/;

/** A reference's label, in the form in which the parser reports it. */
export const identifierOf = (label: string): string =>
  label.replace(/\s+/g, ' ').trim().toLowerCase().toUpperCase().toLowerCase();

export const countMarks = (line: string): number => line.match(/[[\]*_<`&\\|!]/g)?.length ?? 0;

/**
 * The lines that are worth parsing, and safe to. What is taken out leaves an empty line, so line numbers hold:
 * front matter, code, comments, the definitions of references, and lines too long to be an entry.
 */
export function prepareLines(text: string) {
  const { matter } = splitFrontMatter(text);
  const matterLines = matter === '' ? 0 : matter.split('\n').length + 1;
  const definitions = new Map<string, string>();
  const skipped: SkippedRow[] = [];
  const lastCommentEnd = text.lastIndexOf('-->');
  let [fence, inComment, offset] = ['', false, 0];

  const lines = text.split('\n').map((whole, index) => {
    offset += whole.length + 1;
    if (index < matterLines || whole === '') return '';
    let line = whole;
    if (inComment) {
      const end = line.indexOf('-->');
      inComment = end < 0;
      line = inComment ? '' : line.slice(end + '-->'.length);
    }
    const mark = /^(?:```(?=[^`]*$)|````|~~~)/.exec(line)?.[0].charAt(0) ?? '';
    if (fence || mark) {
      fence = fence === mark ? '' : fence || mark;
      return '';
    }
    if (/^ {0,3}<!--/.test(line) && !line.includes('-->')) {
      inComment = offset <= lastCommentEnd;
      return '';
    }
    line = line.replace(/data:[\w/+.-]{1,40};base64,[\w+/=]+/g, 'data:,');
    if (line.length > IMPORT_LIMITS.cellLength || countMarks(line) > MAX_MARKS) {
      const reason = 'The line is too long, or has too much markup, to be an entry.';
      checkRowCount(skipped.push(skip({ line: index + 1, cells: [line] }, 'unreadable', reason)));
      return '';
    }
    const [, label, address = ''] = DEFINITION.exec(line.trimEnd()) ?? [];
    if (label === undefined) return flatten(line);
    if (!definitions.has(identifierOf(label))) definitions.set(identifierOf(label), address);
    checkRowCount(definitions.size / 3);
    return '';
  });
  return { lines, definitions, skipped };
}

/** Items below the deepest level that is read join that level. */
function flatten(line: string): string {
  const content = line.trimStart();
  if (content === '') return '';
  const indent = line
    .slice(0, line.length - content.length)
    .replaceAll('\t', '    ')
    .slice(0, MAX_INDENT);
  return indent + content.replace(DEEP_MARKERS, '- ').replace(/[ \t]{4,}/g, '   ');
}
