import type { AddNote } from '../types.ts';

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const TIME = /[T ,]+\d{1,2}:\d{2}.*$/;
const YEAR_FIRST = /^(\d{4})(?:\.0|[-/.年] ?(\d{1,2})(?:[-/.月] ?(\d{1,2})日?|月)?|(\d{2})(\d{2})|年)?$/;
const YEAR_LAST = /^(?:(\d{1,2})[-/.])?(\d{1,2})[-/.](\d{4})$/;
/** A spreadsheet date that lost its format: days since 1900, here from 1982 to 2036. */
const SERIAL = /^[34]\d{4}(?:\.\d+)?$/;
const MAX_LENGTH = 60;

type DayOrder = 'day-first' | 'month-first' | undefined;

/** One date such as 25/11/2022 settles the order for its whole column, unless another contradicts it. */
export function findDayOrder(cells: string[]): DayOrder {
  const orders = new Set<DayOrder>();
  for (const cell of cells) {
    if (cell.length > MAX_LENGTH) continue;
    const [, first, second, year] = YEAR_LAST.exec(cell.trim().replace(TIME, '')) ?? [];
    if (first === undefined) continue;
    const [dayFirst, monthFirst] = [format(year, second, first), format(year, first, second)];
    if (!dayFirst !== !monthFirst) orders.add(dayFirst ? 'day-first' : 'month-first');
  }
  return orders.size === 1 ? [...orders][0] : undefined;
}

/** "YYYY", "YYYY-MM" or "YYYY-MM-DD": as exact as the text is. */
export function parseLaunchDate(value: string, order: DayOrder, addNote: AddNote): string | null {
  if (value.length > MAX_LENGTH) return null;
  const text = value.replace(TIME, '');
  if (SERIAL.test(text)) return new Date(Date.UTC(1899, 11, 30 + parseInt(text))).toISOString().slice(0, 10);
  const yearFirst = YEAR_FIRST.exec(text);
  if (yearFirst) return format(yearFirst[1], yearFirst[2] ?? yearFirst[4], yearFirst[3] ?? yearFirst[5]);

  const yearLast = YEAR_LAST.exec(text);
  if (!yearLast) return parseWords(text);
  const [, first, second, year] = yearLast;
  if (first === undefined) return format(year, second);
  const [dayFirst, monthFirst] = [format(year, second, first), format(year, first, second)];
  if (dayFirst && monthFirst && order) return order === 'day-first' ? dayFirst : monthFirst;
  // Only countries that put the day first write dates with dots.
  if (!dayFirst || !monthFirst || dayFirst === monthFirst || text.includes('.'))
    return dayFirst ?? monthFirst;
  addNote(
    `launch_date: "${text}" could be ${dayFirst} or ${monthFirst}, so only the year was kept.`,
    'launch_date',
  );
  return format(year);
}

function parseWords(text: string): string | null {
  const words = text.toLowerCase().match(/[a-z]{3,}/g) ?? [];
  const month = MONTHS.findIndex((name) => words.some((word) => name.startsWith(word))) + 1;
  const day = /\b(\d{1,2})(?:st|nd|rd|th)?\b/.exec(text)?.[1];
  return month === 0 ? null : format(/\b\d{4}\b/.exec(text)?.[0], String(month), day);
}

function format(year: string | undefined, month?: string, day?: string): string | null {
  if (year === undefined || !/^(?:19|20)/.test(year)) return null;
  const parts = [year, month, day].filter((part) => part !== undefined);
  const written = parts.map((part) => part.padStart(2, '0')).join('-');
  const date = new Date(Date.UTC(Number(year), Number(month ?? 1) - 1, Number(day ?? 1)));
  return date.toISOString().startsWith(written) ? written : null;
}
