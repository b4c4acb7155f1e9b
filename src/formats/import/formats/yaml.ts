import { clipCell } from '../limits.ts';
import type { Reading } from '../types.ts';
import { splitFrontMatter } from './front-matter.ts';
import { valuesOf, type Node } from './json-nodes.ts';
import { readTree, toReading } from './json-reading.ts';
import { findRecords } from './json-records.ts';
import { createLineIndex } from './line-index.ts';
import { parseYaml } from './yaml-parse.ts';

/** One document or several, or a page whose front matter describes a tool. */
export function readYaml(text: string): Reading {
  const lineAt = createLineIndex(text);
  const { matter, body } = splitFrontMatter(text);
  const isPage = matter !== '' && !continuesAsYaml(body);
  const roots = parseYaml(isPage ? matter : text, lineAt);
  const [only] = roots;
  if (only && roots.length === 1) return readTree(isPage ? withText(only, body) : only, lineAt);
  const records = roots.flatMap((root) => findRecords(root, false));
  return toReading(records.map((record) => ({ ...record, line: lineAt(record.offset) })));
}

function withText(tool: Node, body: string): Node {
  const value = clipCell(body)
    .replace(/^#{1,6} /gm, '')
    .trim();
  const text: Node = { type: 'string', offset: tool.offset, key: 'detailed_description', value };
  return value === '' ? tool : { ...tool, value: [...valuesOf(tool), text] };
}

/** Several documents start as a page does, but every later line at the margin is a key too. */
function continuesAsYaml(body: string): boolean {
  const lines =
    clipCell(body)
      .match(/^[^\s#].*/gm)
      ?.slice(0, 20) ?? [];
  return (
    lines.some((line) => line.includes(':')) &&
    lines.every((line) => /^(?:---|\.\.\.|- |[\w"'-]+:(?: |$))/.test(line))
  );
}
