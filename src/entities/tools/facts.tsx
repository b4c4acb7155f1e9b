import type { ReactNode } from 'react';
import type { ToolDetail } from '#data/tools/types.ts';
import {
  factsUpdatedAt,
  fieldOf,
  FACT_FIELDS,
  type FactName,
  type FieldWith,
  type TOOL_FIELDS,
} from '#domain/tool-fields.ts';
import { formatDate } from '#lib/format.ts';

type PlainFact = Exclude<FactName, FieldWith<{ isSourced: true }>>;
type FactLabel = (typeof TOOL_FIELDS)[PlainFact]['label'];
type Fact = (tool: Pick<ToolDetail, FactName | 'created_at' | 'updated_at'>) => ReactNode;

export const orUnknown = (value: ReactNode) => value || <span className="text-muted">Unknown</span>;

const YES_OR_NO: Record<string, string> = { true: 'Yes', false: 'No' };

// A copy that was stored before a fact existed lacks it.
function factOf(name: FactName): [label: string, Fact] {
  const { label, options = YES_OR_NO } = fieldOf(name);
  return [
    label,
    (tool) =>
      orUnknown(
        [tool[name] ?? []]
          .flat()
          .map((value) => options[String(value)])
          .join(', '),
      ),
  ];
}

/** By label. Worded once, for a tool's page and for a comparison. */
export const FACTS: Record<FactLabel | 'Facts last updated', Fact> = {
  ...(Object.fromEntries(FACT_FIELDS.filter((name) => !fieldOf(name).isSourced).map(factOf)) as Record<
    FactLabel,
    Fact
  >),
  'Facts last updated': (tool) => {
    const at = factsUpdatedAt(tool);
    return orUnknown(at && <time dateTime={at}>{formatDate(at)}</time>);
  },
};
