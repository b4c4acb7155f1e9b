import { alreadyListed } from '#domain/import-batch.ts';
import { refusedRow } from '../skip.ts';
import type { Field, ImportedTool, RefusedRow } from '../types.ts';
import { chooseChanges, renamed } from './choose-changes.ts';
import { categoriesOf, filedUnder } from './file-row.ts';
import type { ComparedRow, ImportChoices, ToolUpdate } from './types.ts';

/** Publishes new tools, and leaves listed ones alone. */
export const PLAIN_IMPORT: ImportChoices = {
  drafts: 'none',
  updates: false,
  clearsEmpty: false,
  omitted: [],
  renames: new Map(),
};

export interface ImportPlan {
  newTools: ImportedTool[];
  updates: ToolUpdate[];
  unchanged: ImportedTool[];
  duplicates: RefusedRow[];
  refused: RefusedRow[];
}

/** What becomes of each row. */
export function planImport(rows: ComparedRow[], choices: ImportChoices): ImportPlan {
  const plan: ImportPlan = { newTools: [], updates: [], unchanged: [], duplicates: [], refused: [] };
  for (const { tool, listed, changes: found, takenBy } of rows) {
    const changes = listed ? chooseChanges(listed, found, choices) : [];
    const takesAddress = !listed || changes.some(({ field }) => field === 'url');
    if (listed && !choices.updates) plan.duplicates.push(refusedRow(tool, alreadyListed(listed.name)));
    else if (takesAddress && takenBy) plan.duplicates.push(refusedRow(tool, alreadyListed(takenBy)));
    else if (takesAddress && tool.unsafe) plan.refused.push(refusedRow(tool, tool.unsafe));
    else if (!listed) plan.newTools.push(asChosen(tool, choices));
    else if (changes.length > 0) plan.updates.push({ tool, listed, changes });
    else plan.unchanged.push(tool);
  }
  return plan;
}

/** A row that says it is a draft stays one, whatever was chosen. */
function asChosen(tool: ImportedTool, { drafts, renames }: ImportChoices): ImportedTool {
  const isHeld = drafts === 'all' || (drafts === 'undescribed' && tool.description === '');
  return {
    ...tool,
    ...(renames.size > 0 && filedUnder(renamed(categoriesOf(tool), renames))),
    is_draft: tool.is_draft || isHeld,
  };
}

/** For each field, in how many rows it differs from the directory. */
export function countChanges(rows: ComparedRow[], choices: ImportChoices) {
  const counts = new Map<Field, number>();
  for (const { listed, changes } of rows) {
    for (const { field } of listed ? chooseChanges(listed, changes, { ...choices, omitted: [] }) : [])
      counts.set(field, (counts.get(field) ?? 0) + 1);
  }
  return counts;
}
