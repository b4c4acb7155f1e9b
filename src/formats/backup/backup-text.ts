import type { Backup } from './types.ts';

/** The file in pieces, a row to a line, so that no single string has to hold it and two backups can be compared. */
export function* backupText({ tables, pictures = {}, ...header }: Backup): Generator<string> {
  yield `${JSON.stringify(header).slice(0, -1)},\n"tables":{`;
  for (const [place, [name, rows]] of Object.entries(tables).entries()) {
    yield `${place > 0 ? ',' : ''}\n${JSON.stringify(name)}:[`;
    for (const [index, row] of rows.entries()) yield `${index > 0 ? ',' : ''}\n${JSON.stringify(row)}`;
    yield ']';
  }
  yield '\n},\n"pictures":{';
  for (const [place, [name, data]] of Object.entries(pictures).entries()) {
    yield `${place > 0 ? ',' : ''}\n${JSON.stringify(name)}:${JSON.stringify(data)}`;
  }
  yield '}}\n';
}
