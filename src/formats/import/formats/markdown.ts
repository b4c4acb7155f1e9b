import type { List, Nodes, Table } from 'mdast';
import { checkRowCount, clipCell } from '../limits.ts';
import { skip } from '../skip.ts';
import type { Grid, Reading, Row, SkippedRow } from '../types.ts';
import { plainText } from '../values/text.ts';
import { parseBlocks } from './markdown-blocks.ts';
import {
  isAddressLine,
  isEntryLine,
  isFurtherLink,
  LINKS_PART,
  partNamed,
  readEntry,
  startsWithLink,
  titleOf,
  type Entry,
} from './markdown-entry.ts';
import {
  cellOf,
  isWebLink,
  spansOf,
  splitAtLineEnds,
  textOf,
  type Definitions,
  type Span,
} from './markdown-inline.ts';
import { prepareLines } from './markdown-lines.ts';
import { CONTENTS_REASON, toGrid } from './markdown-table.ts';

const ENTRY_HEADERS = ['name', 'url', 'description'];

export function readMarkdown(text: string): Reading {
  const { lines, definitions, skipped } = prepareLines(text);
  checkRowCount(lines.filter((line) => /^(?:[-*+|]|\d+[.)]) ?.*https?:/.test(line)).length);
  const reader = new MarkdownReader(definitions);
  for (const { node, lineOffset } of parseBlocks(lines, definitions)) {
    reader.read(node, lineOffset);
    checkRowCount(Math.max(reader.entries.rows.length, reader.tables.length, reader.skipped.length / 3));
  }
  return { grids: [reader.entries, ...reader.tables], skipped: [...skipped, ...reader.skipped], notes: [] };
}

class MarkdownReader {
  readonly entries: Grid = { headers: [...ENTRY_HEADERS], rows: [] };
  readonly tables: Grid[] = [];
  readonly skipped: SkippedRow[] = [];
  private readonly definitions: Definitions;
  private lineOffset = 0;
  private headings: { depth: number; title: string }[] = [];
  /** The tool that the current heading names, which the text below it describes. */
  private headingTool: Row | undefined;
  /** Text under a heading whose tool has no address yet. */
  private pending: [part: string, text: string][] = [];
  /** Set under a heading such as "Category" or "Links", which is a part of the tool above it. */
  private part: string | undefined;

  constructor(definitions: Definitions) {
    this.definitions = definitions;
  }

  read(node: Nodes, lineOffset: number): void {
    this.lineOffset = lineOffset;
    if (node.type === 'heading') this.readHeading(node, node.depth);
    else if (node.type === 'list') this.readList(node, this.section());
    else if (node.type === 'table') this.readTable(node);
    else if (node.type === 'paragraph' || node.type === 'html') this.readLines(node);
    else if (node.type === 'blockquote') for (const child of node.children) this.read(child, lineOffset);
  }

  private lineOf = (node: Nodes) => (node.position?.start.line ?? 1) + this.lineOffset;

  /** A lone top-level heading is the title of the document, not a category. */
  private section(headings = this.headings): string {
    const heading = headings.at(-1);
    return heading && heading.depth > 0 ? heading.title : '';
  }

  private add(line: number, { name, url, description }: Entry, section: string): Row | undefined {
    const row = { line, cells: [name, url, description], section };
    if (url.startsWith('#')) return void this.skipped.push(skip(row, 'not-a-tool', CONTENTS_REASON));
    this.entries.rows.push(row);
    return row;
  }

  private skipText(line: number, spans: Span[], kind: SkippedRow['kind'], reason: string): void {
    this.skipped.push(skip({ line, cells: [textOf(spans)] }, kind, reason));
  }

  private readHeading(node: Nodes, depth: number): void {
    const spans = spansOf(node, this.definitions);
    const parent = this.headings.at(-1);
    const isBelow = parent !== undefined && parent.depth > 0 && depth > parent.depth;
    const part = isBelow && !spans.some(isWebLink) ? partNamed(titleOf(spans)) : undefined;
    // With no tool above it, "Resources" or "Images" is more likely a section of the list.
    const opensParts = /^(?:description|category|links)$/i.test(titleOf(spans)) || this.part !== undefined;
    this.part = this.headingTool || opensParts ? part : undefined;
    if (this.part) return;

    const isTitle = depth === 1 && this.headings.length === 0;
    this.headings = this.headings.filter((heading) => heading.depth < depth);
    const entry =
      !isTitle && spans.some((span) => isWebLink(span) && span.text.trim() !== '') && readEntry(spans);
    this.headingTool = entry ? this.add(this.lineOf(node), entry, this.section()) : undefined;
    this.headings.push({ depth: isTitle ? 0 : depth, title: titleOf(spans) });
    this.pending = [];
  }

  /** Adds text to the tool of the current heading. Beside a tagline, a "Description" part is the detailed one. */
  private describe(part: string, text: string, isHeaded = false): void {
    if (part === LINKS_PART || text === '') return;
    if (!this.headingTool) return void this.pending.push([part, text]);
    const { headers } = this.entries;
    const { cells } = this.headingTool;
    const header = isHeaded && part === 'description' ? 'detailed_description' : part;
    const column = headers.includes(header) ? headers.indexOf(header) : headers.push(header) - 1;
    while (cells.length <= column) cells.push('');
    cells[column] = clipCell(cells[column] ? `${cells[column]}\n${text}` : text);
  }

  private readText(text: string): void {
    const [, label = '', value = ''] = /^([^:]{1,30}): (.*)/s.exec(text) ?? [];
    const labelled = this.part === undefined ? partNamed(label) : undefined;
    if (labelled) this.describe(labelled, value);
    else this.describe(this.part ?? 'description', text, this.part !== undefined);
  }

  /** `### Name`, perhaps a tagline as a deeper heading, then `[Visit](address)`. */
  private addHeadingTool(line: number, spans: Span[]): void {
    const named =
      this.headings.filter((heading) => heading.depth > 0).length > 2
        ? this.headings.slice(0, -1)
        : this.headings;
    const name = (named.at(-1)?.title ?? '').replace(/^\d+[.)] /, '');
    const entry = { name, url: spans.find(isWebLink)?.url ?? '', description: '' };
    this.headingTool = this.add(line, entry, this.section(named.slice(0, -1)));
    for (const [part, text] of this.pending.splice(0)) this.describe(part, text);
  }

  private readLines(node: Nodes): void {
    const lines = splitAtLineEnds(spansOf(node, this.definitions));
    lines.forEach((spans, index) => this.readLine(this.lineOf(node) + index, spans));
  }

  private readLine(line: number, spans: Span[]): void {
    const words = () => plainText(textOf(spans).replace(/<[^<>]*>/g, '')).trim();
    if (this.headingTool && this.part && this.part !== LINKS_PART) return this.readText(words());
    if (!spans.some((span) => isWebLink(span) && span.text.trim() !== ''))
      return this.readText(spans.some((span) => span.url !== undefined) ? '' : words());
    if (this.headingTool && (this.part || isFurtherLink(spans)))
      return this.skipText(line, spans, 'not-a-tool', 'A further link of the tool above it.');
    if (!this.headingTool && this.section() && isAddressLine(spans)) return this.addHeadingTool(line, spans);
    const entry = !this.headingTool && isEntryLine(spans) && readEntry(spans);
    if (entry) this.add(line, entry, this.section());
    else this.skipText(line, spans, 'not-a-tool', 'A link in running text, not an entry of a list or table.');
  }

  private readList(list: List, section: string): void {
    for (const item of list.children) {
      const line = this.lineOf(item);
      const spansIn = (nodes: Nodes[]) =>
        nodes
          .filter((child) => child.type !== 'list' && child.type !== 'table')
          .flatMap((child) => [...spansOf(child, this.definitions), { text: ' ' }]);
      const spans = spansIn(item.children);
      const sublists = item.children.filter((child) => child.type === 'list');
      const details = sublists.flatMap((sublist) => sublist.children.map((child) => spansIn(child.children)));
      const address = details.find(isAddressLine);
      const entry = readEntry(
        address && !spans.some(isWebLink)
          ? [...spans, { text: '', url: address.find(isWebLink)?.url ?? '' }]
          : spans,
      );

      const isOfHeadingTool = this.part !== undefined || !startsWithLink(spans) || isFurtherLink(spans);
      if (this.headingTool && isOfHeadingTool) this.readLine(line, spans);
      else if (!this.headingTool && section !== '' && isAddressLine(spans)) this.addHeadingTool(line, spans);
      else if (entry) {
        // Bullets below a tool that hold no tool of their own describe it.
        const describes = details.every(
          (detail) => !detail.some((span) => span.url !== undefined) || isAddressLine(detail),
        );
        const more = describes ? details.filter((detail) => !isAddressLine(detail)).map(textOf) : [];
        this.add(line, { ...entry, description: [entry.description, ...more].join(' ') }, section);
        if (describes) continue;
      } else if (sublists.length === 0)
        this.skipText(line, spans, 'no-address', 'The list item has no link.');

      for (const sublist of sublists) this.readList(sublist, entry ? section : titleOf(spans));
      for (const child of item.children) if (child.type === 'table') this.readTable(child);
    }
  }

  private readTable(table: Table): void {
    const rows = table.children.map((row) => ({
      line: this.lineOf(row),
      cells: row.children.map((cell) => cellOf(spansOf(cell, this.definitions))),
      section: this.section(),
    }));
    this.tables.push(toGrid(rows, this.skipped));
  }
}
