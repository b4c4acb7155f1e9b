import { UserError } from '#domain/user-error.ts';
import { checkLineCount } from './limits.ts';
import { guessLegacyEncoding, tryDecode } from './legacy-encoding.ts';

export interface DecodedText {
  text: string;
  notes: string[];
}

const SNIFFED_BYTES = 2000;
const NEWLINE = 0x0a;
const RETURN = 0x0d;
/** With more lines than this that are not UTF-8, the file is in another encoding throughout. */
const MAX_BROKEN_LINES = 10_000;
const MAX_CONTROL_SHARE = 0.05;
// oxlint-disable-next-line no-control-regex -- Byte-order marks, NUL padding, the Ctrl-Z of DOS and terminal colours.
const DEBRIS = /[\ufeff\0\x1a]+|\x1b\[[\d;]*m/g;

/** The file's text with `\n` line ends. An `encoding` overrides the detection. */
export function decodeText(bytes: Uint8Array, encoding?: string): DecodedText {
  checkLineCount(Math.max(countByte(bytes, NEWLINE), countByte(bytes, RETURN)));
  const { text, notes } = decode(bytes, encoding ?? wideEncoding(bytes));
  const clean = withoutFence(text.replace(/\r\r\n|\r\n?/g, '\n').replace(DEBRIS, ''));
  const head = text.slice(0, SNIFFED_BYTES);
  if ((head.match(/(?![\t\r\n\0])\p{Cc}/gu)?.length ?? 0) > head.length * MAX_CONTROL_SHARE) {
    throw new UserError(
      'The file is not text. Save it as CSV, xlsx, JSON, YAML, Markdown or a bookmark file.',
    );
  }
  return { text: clean, notes };
}

/** Text copied from a chat often comes in a code fence. Its first line stays, empty, so that line numbers hold. */
function withoutFence(text: string): string {
  const inner = /^\s*```\w*(\n[^]*\n)```\s*$/.exec(text)?.[1];
  return inner === undefined || inner.includes('\n```') ? text : inner;
}

function decode(bytes: Uint8Array, encoding: string | undefined): DecodedText {
  const text = tryDecode(bytes, encoding ?? 'utf-8');
  if (text !== null) return { text, notes: [] };
  if (encoding) throw new UserError(`The file cannot be read as ${encoding}. Save it again as UTF-8.`);

  const mixed = decodeMixed(bytes);
  if (mixed) return mixed;
  const guess = guessLegacyEncoding(bytes);
  return {
    text: guess.text,
    notes: [`The file is not UTF-8 and was read as ${guess.encoding}. Check the names.`],
  };
}

/** UTF-8 with some lines pasted in from an older program. */
function decodeMixed(bytes: Uint8Array): DecodedText | null {
  const lines: string[] = [];
  let [broken, multibyte, first] = [0, 0, 0];
  for (const line of splitLines(bytes)) {
    const utf8 = line.length === 0 ? '' : tryDecode(line, 'utf-8');
    lines.push(utf8 ?? tryDecode(line, 'windows-1252') ?? '');
    if (utf8 === null) {
      first ||= lines.length;
      if (++broken > MAX_BROKEN_LINES) return null;
    } else if (utf8.length < line.length) multibyte++;
  }
  const note = `${broken} of the lines, first line ${first}, are not UTF-8 and were read as windows-1252.`;
  return multibyte >= broken ? { text: lines.join('\n'), notes: [note] } : null;
}

function countByte(bytes: Uint8Array, wanted: number): number {
  let count = 0;
  for (let at = 0; at < bytes.length; at++) if (bytes[at] === wanted) count++;
  return count;
}

function wideEncoding(bytes: Uint8Array): string | undefined {
  const [a, b, c, d] = bytes;
  if ((a === 0xff && b === 0xfe && c === 0 && d === 0) || (a === 0 && b === 0 && c === 0xfe && d === 0xff)) {
    throw new UserError('The file is encoded as UTF-32. Save it again as UTF-8.');
  }
  if (a === 0xff && b === 0xfe) return 'utf-16le';
  if (a === 0xfe && b === 0xff) return 'utf-16be';
  // Without a byte-order mark, the addresses give UTF-16 away: every other byte of ASCII is zero.
  const head = bytes.subarray(0, SNIFFED_BYTES);
  const zeros = (parity: number) => head.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(odd - even) <= head.length / 10) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function* splitLines(bytes: Uint8Array): Generator<Uint8Array> {
  for (let start = 0; start <= bytes.length;) {
    const found = bytes.indexOf(NEWLINE, start);
    const end = found < 0 ? bytes.length : found;
    yield bytes.subarray(start, end);
    start = end + 1;
  }
}
