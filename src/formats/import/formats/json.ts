import { UserError } from '#domain/user-error.ts';
import { checkRowCount, createTally } from '../limits.ts';
import { skip } from '../skip.ts';
import type { Reading } from '../types.ts';
import { parseJson } from './json-parse.ts';
import { readTree, toReading } from './json-reading.ts';
import { findRecords } from './json-records.ts';
import { createLineIndex } from './line-index.ts';

const CONTENT_LINE = /(?<=^|\n)[^\S\n]*(?!#|\/\/)\S[^\n]*/g;

/** JSON and JSON Lines. Comments and trailing commas are accepted. */
export function readJson(text: string): Reading {
  if (isJsonLines(text))
    return readLines(text.split('\n').map((line) => (/^\s*(?:#|\/\/)/.test(line) ? '' : line)));

  const lineAt = createLineIndex(text);
  const root = parseJson(text, createTally());
  if (!('fault' in root)) return readTree(root, lineAt);
  const column = root.offset - text.slice(0, root.offset).lastIndexOf('\n');
  throw new UserError(`The JSON is invalid at line ${lineAt(root.offset)}, column ${column}: ${root.fault}.`);
}

function isJsonLines(text: string): boolean {
  const [first = '', second = ''] = text.matchAll(CONTENT_LINE);
  const [one, two] = [String(first).trim(), String(second).trim()];
  const isWhole = (line: string) => line.startsWith('{') && /\},?$/.test(line.slice(-2));
  return (
    two !== '' &&
    (isWhole(one) || (one.startsWith('{') && one.length > 2 && !/[[{,]/.test(one.slice(-1)) && isWhole(two)))
  );
}

function readLines(lines: string[]): Reading {
  checkRowCount(lines.filter((line) => line.trim() !== '').length);
  const skipped: Reading['skipped'] = [];
  const tally = createTally();
  let count = 0;
  const records = lines.flatMap((text, index) => {
    if (text.trim() === '') return [];
    const line = index + 1;
    const root = parseJson(text.trimEnd().replace(/,$/, ''), tally);
    if ('fault' in root) {
      const reason = `The JSON is invalid at column ${root.offset + 1}: ${root.fault}.`;
      skipped.push(skip({ line, cells: [text] }, 'unreadable', reason));
      return [];
    }
    const found = findRecords(root, true);
    checkRowCount((count += found.length));
    return found.map((record) => ({ ...record, line }));
  });
  return { ...toReading(records), skipped };
}
