import { cleanUrl } from '#domain/address/clean-url.ts';
import { urlKey } from '#domain/address/url-key.ts';
import type { FileRow } from '#domain/tool-file.ts';
import { sourceLines } from '../../export/sources-cell.ts';
import type { Field } from '../types.ts';
import { oneLine, withoutControls } from '../values/text.ts';

type Value = FileRow[Field];

const NUMBER = /^([$€£]?) ?([-+]?\d+(?:\.\d+)?(?:e[-+]?\d+)?) ?([%€]?)$/i;

export const isEmptyValue = (value: Value): boolean =>
  value === null || value === '' || (typeof value === 'object' && Object.keys(value).length === 0);

/** Equal, but for what a value loses on its way through the export and a spreadsheet. */
export function isSameValue(field: Field, stored: Value, given: Value): boolean {
  if (stored === given) return true;
  if (isEmptyValue(stored) || isEmptyValue(given)) return isEmptyValue(stored) && isEmptyValue(given);
  if (typeof stored === 'object' && typeof given === 'object') {
    const [before, after] = [itemsOf(field, stored), itemsOf(field, given)];
    return before.length === after.length && before.every((item, at) => isSameText(item, after[at] ?? ''));
  }
  if (typeof stored !== 'string' || typeof given !== 'string') return false;
  if (field === 'url') {
    const cleaned = cleanUrl(stored);
    return cleaned.ok && cleaned.url === given;
  }
  // A spreadsheet reads a month as its first day.
  if (field === 'launch_date') return given === `${stored}-01` && stored.includes('-');
  return isSameText(withoutControls(stored).trim(), given);
}

function itemsOf(field: Field, value: Extract<Value, object> | null): string[] {
  const items = Array.isArray(value) ? value : sourceLines(value ?? {});
  const plain = (item: string) =>
    field === 'replaced_by' ? urlKey(item) : oneLine(withoutControls(oneLine(item)));
  return [...new Set(items.map(plain))];
}

function isSameText(stored: string, given: string): boolean {
  if (stored === given) return true;
  const [before, after] = [stored, given].map((text) => NUMBER.exec(text.replace(/,(?=\d{3}\b)/g, '')));
  // "$20" comes back as "$20.00", and "007" as "7".
  if (before && after)
    return Number(before[2]) === Number(after[2]) && before[1] === after[1] && before[3] === after[3];
  if (/^(?:true|false)$/i.test(stored)) return stored.toLowerCase() === given.toLowerCase();
  // Saved in a code page, each character that it lacks has become a question mark.
  return (
    stored.length === given.length &&
    stored.split('').every((unit, at) => unit === given[at] || (given[at] === '?' && unit > '\x7f'))
  );
}
