import { clipCell, clipLabel, createTally } from '../limits.ts';
import { BUILT_IN_FORMATS, compileFormat, type NumberFormat } from './xlsx-number.ts';
import { findElements, walkXml, type Attributes, type Xml } from './xml.ts';

export type CellFormatter = (attributes: Attributes, value: string) => string;

/** Excel itself stops at about 250. */
const MAX_FORMATS = 5000;

/** Turns a cell's stored value into text: shared strings, booleans, and numbers and dates in their formats. */
export function createCellFormatter(parts: Map<string, Xml>): CellFormatter {
  const strings = readSharedStrings(parts.get('xl/sharedStrings.xml'));
  const formats = readNumberFormats(parts.get('xl/styles.xml'));
  const from1904 = /^(?:1|true)$/.test(
    findElements(parts.get('xl/workbook.xml'), 'workbookPr')[0]?.date1904 ?? '',
  );
  const epoch = from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  const compiled = new Map<string, NumberFormat>();

  return ({ t: type = 'n', s: style }, value) => {
    if (value === '' || type === 'e') return '';
    if (type === 'b') return value === '1' ? 'true' : 'false';
    if (type !== 'n') return type === 's' ? (strings[Number(value)] ?? '') : unescapeText(value);
    if (!Number.isFinite(Number(value))) return value;
    const code = formats[Number(style)] ?? '';
    const format = compiled.get(code) ?? compileFormat(code, epoch);
    compiled.set(code, format);
    return format(Number(value));
  };
}

function unescapeText(text: string): string {
  return text
    .replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\r\n?/g, '\n');
}

function readSharedStrings(xml: Xml | undefined): string[] {
  const strings: string[] = [];
  const tally = createTally();
  let [current, inText, inPhonetics] = ['', false, false];
  walkXml(xml, {
    open(tag) {
      if (tag === 'si') current = '';
      if (tag === 'rPh') inPhonetics = true;
      inText = tag === 't' && !inPhonetics;
    },
    text: (text) => void (inText && (current = clipCell(current + text))),
    close(tag) {
      if (tag === 'si') {
        tally(1, current.length);
        strings.push(unescapeText(current));
      }
      if (tag === 'rPh') inPhonetics = false;
      inText = false;
    },
  });
  return strings;
}

/** The number format of each cell style. */
function readNumberFormats(xml: Xml | undefined): string[] {
  const codes = new Map(Object.entries(BUILT_IN_FORMATS));
  const formats: string[] = [];
  let inCellStyles = false;
  walkXml(xml, {
    open(tag, { numFmtId = '', formatCode = '' }) {
      if (tag === 'numFmt' && codes.size < MAX_FORMATS) codes.set(numFmtId, clipLabel(formatCode));
      if (tag === 'cellXfs') inCellStyles = true;
      if (tag === 'xf' && inCellStyles) formats.push(codes.get(numFmtId) ?? '');
    },
    close: (tag) => void (tag === 'cellXfs' && (inCellStyles = false)),
  });
  return formats;
}
