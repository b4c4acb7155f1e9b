import * as v from 'valibot';
import { isPictureName } from '#domain/pictures.ts';
import { storable } from '#domain/storable-text.ts';
import { UserError } from '#domain/user-error.ts';
import { BACKUP_FORMAT, BACKUP_VERSION, type Backup, type Row } from './types.ts';

/** About the longest string that a browser or Node can hold. */
const MAX_BACKUP_BYTES = 500 * 1024 * 1024;

const isRow = (value: unknown) => typeof value === 'object' && value !== null && !Array.isArray(value);
const Rows = v.array(v.custom<Row>(isRow));

const Header = v.looseObject({
  format: v.literal(BACKUP_FORMAT),
  version: v.pipe(v.number(), v.minValue(1)),
});
const Content = v.object({
  ...Header.entries,
  schemaVersion: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(1)), 1),
  createdAt: v.pipe(v.string(), v.isoTimestamp()),
  demo: v.boolean(),
  sequences: v.record(v.string(), v.pipe(v.number(), v.safeInteger(), v.minValue(0))),
  tables: v.objectWithRest({ 'public.tools': Rows, 'public.categories': Rows }, Rows),
  pictures: v.optional(v.record(v.pipe(v.string(), v.check(isPictureName)), v.string())),
});

export const damaged = (cause: string) => new UserError(`The backup is damaged: ${cause}.`);

export const newer = (cause: string) =>
  new UserError(`The backup is from a newer ToolAtlas (${cause}). Update this one first.`);

export function checkBackupSize(bytes: number) {
  if (bytes > MAX_BACKUP_BYTES)
    throw new UserError(`The file is larger than ${MAX_BACKUP_BYTES / 2 ** 20} MB.`);
}

export function parseBackup(text: string): Backup {
  let data: unknown;
  try {
    // JSON can only hold text that is not storable as these escapes.
    if (/\\u(?:0000|d[89a-f])/i.test(text)) JSON.parse(text.trim(), refuseBrokenText);
    data = JSON.parse(text.trim());
  } catch {
    throw new UserError('This file is not a whole ToolAtlas backup: it is not valid JSON.');
  }
  if (!v.is(Header, data)) {
    throw new UserError('This file is not a ToolAtlas backup. To add tools from a list, use Import.');
  }
  if (data.version > BACKUP_VERSION) throw newer(`format version ${data.version}`);
  const result = v.safeParse(Content, data, { abortEarly: true });
  if (!result.success) throw damaged(`${v.getDotPath(result.issues[0])} is missing or of the wrong kind`);
  return result.output;
}

function refuseBrokenText(_key: string, value: unknown) {
  if (typeof value === 'string' && !storable.requirement(value)) throw new SyntaxError();
  return value;
}
