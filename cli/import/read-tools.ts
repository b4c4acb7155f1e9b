import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { UserError } from '#domain/user-error.ts';
import { buildTools } from '#formats/import/build-tools.ts';
import { columnLabel } from '#formats/import/columns/describe-columns.ts';
import { detectMapping } from '#formats/import/columns/detect-mapping.ts';
import { overrideMapping } from '#formats/import/columns/override-mapping.ts';
import { checkFileSizes } from '#formats/import/limits.ts';
import { readTables, type InputFile } from '#formats/import/read-table.ts';
import { refuseFile } from '../terminal.ts';

const LIST_FILE = /\.(?:ya?ml|jsonl?|ndjson|mdx?|markdown|[ct]sv|xlsx|html?)$/i;
const ABOUT_THE_FOLDER = /^(?:[._]|(?:readme|contributing|license|changelog|code_of_conduct)\.)/i;

export interface ReadOptions {
  map?: string[];
  encoding?: string;
}

export async function readTools(paths: string[], { map = [], encoding }: ReadOptions) {
  const table = await readTables(await readFiles(paths), encoding);
  const mapping = overrideMapping(table, detectMapping(table), map);
  const columns = table.headers.map((_, index) => ({
    label: columnLabel(table, index),
    fields: Object.entries(mapping).flatMap(([field, column]) => (column === index ? [field] : [])),
  }));
  return { ...buildTools(table, mapping), mapping, columns, notes: table.notes };
}

async function readFiles(paths: string[]): Promise<InputFile[]> {
  const found = (await Promise.all(paths.map(filesAt))).flat();
  if (found.length === 0)
    throw new UserError(`There is no file to import in ${paths.map((path) => basename(path)).join(', ')}.`);
  checkFileSizes(found.map(({ size }) => size));
  const files: InputFile[] = [];
  for (const { name } of found)
    files.push({ name, bytes: await readFile(name).catch(refuseFile('read', name)) });
  return files;
}

/** Links are not followed inside a folder, so the walk ends and stays within it. */
async function filesAt(path: string): Promise<{ name: string; size: number }[]> {
  const info = await stat(path).catch(refuseFile('read', path));
  if (!info.isDirectory()) return [{ name: path, size: info.size }];
  const entries = await readdir(path, { withFileTypes: true }).catch(refuseFile('read', path));
  const names = entries
    .filter((entry) =>
      entry.isDirectory() ? entry.name !== 'node_modules' : entry.isFile() && LIST_FILE.test(entry.name),
    )
    .map(({ name }) => name)
    .filter((name) => !ABOUT_THE_FOLDER.test(name));
  return (await Promise.all(names.toSorted().map((name) => filesAt(join(path, name))))).flat();
}
