import { withoutLeftovers } from '#domain/tool-draft.ts';
import type { FileRow } from '#domain/tool-file.ts';
import { filedUnder } from './file-row.ts';
import { isSameValue } from './same-value.ts';
import type { Change, ImportChoices, ListedTool } from './types.ts';

const valuesOf = (changes: Change[]): Partial<FileRow> =>
  Object.fromEntries(changes.map(({ field, to }) => [field, to]));

export const renamed = (paths: string[], renames: ImportChoices['renames']) => [
  ...new Set(paths.map((path) => renames.get(path) ?? path)),
];

/** The changes that the owner has allowed, less those that would say nothing or leave a price with no currency. */
export function chooseChanges(listed: ListedTool, changes: Change[], choices: ImportChoices): Change[] {
  const allowed = changes.filter(
    ({ field, clears }) => !choices.omitted.includes(field) && (choices.clearsEmpty || !clears),
  );
  if (allowed.length === 0) return [];
  const result = withoutLeftovers({ ...listed, ...valuesOf(allowed) });
  result.category = renamed(result.category, choices.renames);
  if (!result.discontinued) result.replaced_by = [];
  if (result.starting_price !== null) result.price_currency ??= listed.price_currency;
  return allowed
    .map((change) => ({ ...change, to: result[change.field] }))
    .filter(({ field, from, to }) => !isSameValue(field, from, to));
}

/** As `import-tools` takes them. */
export function changedValues(changes: Change[]) {
  const { category, ...values } = valuesOf(changes);
  return { ...values, ...(category && filedUnder(category)) };
}
