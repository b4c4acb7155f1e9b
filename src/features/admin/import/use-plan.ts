import { useMemo, useState } from 'react';
import { findNewCategories } from '#formats/import/plan/new-categories.ts';
import { PLAIN_IMPORT, planImport } from '#formats/import/plan/plan-import.ts';
import type { Comparison, ImportChoices } from '#formats/import/plan/types.ts';

const NOTHING_YET: Comparison = { rows: [], categories: [] };

export type ChoiceProps = Pick<ReturnType<typeof usePlan>, 'choices' | 'choose'>;

/** The owner's choices, and what the import will do with them. */
export function usePlan({ rows, categories }: Comparison = NOTHING_YET) {
  const [chosen, setChosen] = useState<Partial<Omit<ImportChoices, 'renames'>>>({});
  const [accepted, setAccepted] = useState<ReadonlySet<string>>(new Set());

  const choices = useMemo(
    (): ImportChoices => ({
      ...PLAIN_IMPORT,
      drafts: rows.some(({ listed, tool }) => !listed && tool.description === '') ? 'undescribed' : 'none',
      // Whoever brings this site's own export back has edited it.
      updates: rows.some(({ isOwn }) => isOwn),
      ...chosen,
    }),
    [rows, chosen],
  );
  const asWritten = useMemo(() => planImport(rows, choices), [rows, choices]);
  const newCategories = useMemo(() => findNewCategories(asWritten, categories), [asWritten, categories]);
  const plan = useMemo(() => {
    const renames = new Map(
      newCategories.flatMap(({ name, near, spellings }) =>
        near && accepted.has(name) ? spellings.map((spelling) => [spelling, near] as const) : [],
      ),
    );
    return renames.size > 0 ? planImport(rows, { ...choices, renames }) : asWritten;
  }, [rows, choices, asWritten, newCategories, accepted]);

  return {
    plan,
    choices,
    choose: (change: typeof chosen) => setChosen({ ...chosen, ...change }),
    categories: { found: newCategories, accepted, onAccepted: setAccepted },
  };
}
