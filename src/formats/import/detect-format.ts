import { UserError } from '#domain/user-error.ts';
import { fieldsOfHeader } from './columns/header-names.ts';
import { splitFrontMatter } from './formats/front-matter.ts';
import type { Format } from './types.ts';

const SNIFFED_CHARACTERS = 200_000;
const MIN_LIST_ENTRIES = 8;
const SNIFFED_LINE_LENGTH = 2000;
const YAML_KEY = /^ *(?:- +)*["']?[\p{L}_][^:,\t]{0,60}:(?: |$)/u;
const YAML_ADDRESS = /^[ -]*["']?(?:[\w-]*(?:url|link|site|homepage)|href|domain)["']?: +\S/i;
const MARKDOWN_LINE = /^ {0,8}(?:(?:[-*+]|\d+[.)]|#{1,6})\s.*(?:\]\(|\]\[|https?:\/\/)|\|.*\|\s*$)/;
const TABLE_RULE = /^[ |]*:?-+:? *\|[ :|-]*$/;

const REFUSED_SIGNATURES: [signature: string, message: string][] = [
  [
    '\xd0\xcf\x11\xe0',
    'This is an old .xls or a password-protected workbook. Save it as .xlsx or CSV, with no password.',
  ],
  ['%PDF', 'This is a PDF. Save the list as CSV, xlsx, JSON, YAML or Markdown.'],
  ['\x1f\x8b', 'The file is compressed with gzip. Unpack it first.'],
];

const startsWith = (bytes: Uint8Array, signature: string) =>
  String.fromCharCode(...bytes.subarray(0, signature.length)) === signature;

export const isZip = (bytes: Uint8Array): boolean => startsWith(bytes, 'PK\x03\x04');

export function refuseKnownBinary(bytes: Uint8Array): void {
  const refused = REFUSED_SIGNATURES.find(([signature]) => startsWith(bytes, signature));
  if (refused) throw new UserError(refused[1]);
}

/** The content decides; the extension only settles what the content leaves open. */
export function detectTextFormat(text: string, fileName: string): Exclude<Format, 'xlsx'> {
  const head = text.slice(0, SNIFFED_CHARACTERS).trimStart();
  const extension = fileName.toLowerCase().split('.').at(-1) ?? '';
  const lines = head
    .split('\n')
    .filter((line) => line.trim() !== '')
    .map((line) => line.slice(0, SNIFFED_LINE_LENGTH));

  if (/^ya?ml$/.test(extension) && (/^[[{-]/.test(head) || lines.some((line) => YAML_KEY.test(line))))
    return 'yaml';
  if (/^(?:\{|\[\s*[[{"\]/])/.test(head.replace(/^(?:(?:#|\/\/).*\n)+(?=\{)/, ''))) return 'json';
  if (head.startsWith('<') && /NETSCAPE-Bookmark-file|<dt>\s*<(?:a|h3)\s/i.test(head)) return 'bookmarks';
  if (/^<(?:!doctype|html|[uo]l>)/i.test(head) && isListOfLinks(head)) return 'bookmarks';
  if (/^<(?:!doctype|html|\?xml)/i.test(head)) {
    throw new UserError(
      'This is a web page or XML, not a bookmark export. Save the list itself as CSV or xlsx.',
    );
  }
  if (isToolFrontMatter(head) || (!/^(?:md|mdx|markdown)$/.test(extension) && isYaml(lines))) return 'yaml';
  if (isDelimitedHeader(lines[0] ?? '')) return 'csv';

  const markdownLines = lines.filter((line) => MARKDOWN_LINE.test(line)).length;
  if (/^[ct]sv$/.test(extension) && markdownLines < lines.length / 3) return 'csv';
  if (
    markdownLines > 0 ||
    lines.some((line) => TABLE_RULE.test(line)) ||
    /^(?:md|mdx|markdown)$/.test(extension)
  )
    return 'markdown';
  if (/^#{1,6} /m.test(head) && head.includes('](')) return 'markdown';
  return /^(?:json[lc]?|ndjson)$/.test(extension) ? 'json' : 'csv';
}

/** Keys throughout, and an address among them. A Markdown list with "- Website: …" has its names on bare lines. */
function isYaml(lines: string[]): boolean {
  const content = lines.filter((line) => !/^\s*#|^---|^%/.test(line));
  const outer = content.filter((line) => !line.startsWith(' '));
  const hasNames = content.some((line) => /^[ -]*(?:name|title): /i.test(line));
  return (
    hasNames &&
    content.some((line) => YAML_ADDRESS.test(line)) &&
    outer.every((line) => line === '-' || YAML_KEY.test(line))
  );
}

/** A page about one tool. The front matter of a list can have an address too, but the list follows it. */
function isToolFrontMatter(head: string): boolean {
  const { matter, body } = splitFrontMatter(head);
  const hasAddress = matter.split('\n').some((line) => YAML_ADDRESS.test(line) && line.includes('://'));
  const entries = body.match(/^(?:[-*+] \**\[|\|)[^\n]{0,300}?https?:/gm)?.length ?? 0;
  return hasAddress && !/^(?:name|title|url):/m.test(body) && entries < MIN_LIST_ENTRIES;
}

function isDelimitedHeader(line: string): boolean {
  const cells = line.split(/[,;\t]/);
  return !/^#|:\/\//.test(line) && cells.length > 1 && cells.some((cell) => fieldsOfHeader(cell).has('url'));
}

/** An export of saved links, unlike a web page, has hardly a link that is not a list item with a full address. */
function isListOfLinks(html: string): boolean {
  const items = html.match(/<li>\s*<a\s[^<>]*?href=["']?https?:/gi)?.length ?? 0;
  return items > 0.8 * (html.match(/<a\s/gi)?.length ?? 0);
}
