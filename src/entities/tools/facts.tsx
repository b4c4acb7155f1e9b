import type { ReactNode } from 'react';
import type { ToolDetail } from '#data/tools/types.ts';
import { factText } from '#domain/known-facts.ts';
import {
  factsUpdatedAt,
  fieldOf,
  FACT_FIELDS,
  type FactName,
  type FieldWith,
  type TOOL_FIELDS,
} from '#domain/tool-fields.ts';
import { formatDay } from '#lib/format.ts';

type PlainFact = Exclude<FactName, FieldWith<{ isSourced: true }>>;
type FactLabel = (typeof TOOL_FIELDS)[PlainFact]['label'];
type Fact = (tool: Pick<ToolDetail, FactName | 'created_at' | 'updated_at'>) => ReactNode;

export const orUnknown = (value: ReactNode) => value || <span className="text-muted">Unknown</span>;

const factOf = (name: FactName): [label: string, Fact] => [
  fieldOf(name).label,
  (tool) => orUnknown(factText(tool, name)),
];

/** By label. */
export const FACTS: Record<FactLabel | 'Facts last updated', Fact> = {
  ...(Object.fromEntries(FACT_FIELDS.filter((name) => !fieldOf(name).isSourced).map(factOf)) as Record<
    FactLabel,
    Fact
  >),
  'Facts last updated': (tool) => {
    const at = factsUpdatedAt(tool);
    return orUnknown(at && <time dateTime={at}>{formatDay(at)}</time>);
  },
};
