import { readFile, stat } from 'node:fs/promises';
import { InvalidArgumentError } from 'commander';
import { UserError } from '#domain/user-error.ts';
import type { Progress } from '#lib/batches.ts';
import { formatNumber } from '#lib/format.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

export const refuseFile =
  (verb: 'read' | 'write', file: string) =>
  ({ code, message }: NodeJS.ErrnoException): never => {
    throw new UserError(`Cannot ${verb} ${file}: ${CAUSES[code ?? ''] ?? message}.`);
  };

export async function readBytes(file: string, checkSize: (bytes: number) => void) {
  checkSize((await stat(file).catch(refuseFile('read', file))).size);
  return readFile(file).catch(refuseFile('read', file));
}

export function parseLimit(text: string) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1.');
  return Number(text);
}

/** Controls that a terminal obeys, and the marks that reorder or break a line. */
const STEERING = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** For one line that quotes a file or a site. The escapes are JSON's, so a line of JSON keeps its meaning. */
export const escapeControls = (line: string): string =>
  line.replace(STEERING, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** The same for text whose line breaks are ours. */
export const escapeLines = (text: string): string => text.replace(/[^\n]+/g, escapeControls);

/** Resolves once a pipe has taken everything. A reader that stops early, such as `head`, is no failure. */
export function print(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.on('error', (error: NodeJS.ErrnoException) =>
      error.code === 'EPIPE' ? resolve() : reject(error),
    );
    process.stdout.write(text, (error) => error ?? resolve());
  });
}

/** On standard error: one line that rewrites itself in a terminal, a line a batch in a log. */
export function showProgress({ step, done, total }: Progress) {
  const end = process.stderr.isTTY && done < total ? '\r' : '\n';
  process.stderr.write(`${step}: ${formatNumber(done)} of ${formatNumber(total)}${end}`);
}
