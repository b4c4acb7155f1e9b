import type { ComparedTool } from '#data/tools/compare-tools.ts';
import { hasFreePlan } from '#domain/known-facts.ts';
import { COMPLIANCE_ROW, priceOf } from '#domain/sourced-facts.ts';
import { FACT_FIELDS, factsUpdatedAt, fieldOf } from '#domain/tool-fields.ts';

/** By a row's label, what it says without its evidence. A row that is not here always shows. */
const SAYS: Partial<Record<string, (tool: ComparedTool) => unknown>> = {
  ...Object.fromEntries(FACT_FIELDS.map((name) => [fieldOf(name).label, (tool: ComparedTool) => tool[name]])),
  Summary: (tool) => tool.description,
  Category: (tool) => [tool.category, ...(tool.other_categories ?? []).map(({ name }) => name)],
  Rating: (tool) => [tool.average_rating, tool.rating_count].join(),
  'Link safety': ({ safety }) => safety.verdict + safety.score,
  Pricing: (tool) => tool.pricing,
  'Starting price': priceOf,
  'Free plan': (tool) => [tool.free_plan ?? hasFreePlan(tool), tool.free_plan_limits].join(),
  [COMPLIANCE_ROW]: (tool) => tool.compliance,
  'Key features': (tool) => tool.key_features,
  'Use cases': (tool) => tool.use_cases,
  Pros: (tool) => tool.pros,
  Cons: (tool) => tool.cons,
  Company: (tool) => tool.company,
  Launched: (tool) => tool.launch_date,
  'Facts last updated': (tool) => factsUpdatedAt(tool)?.slice(0, 10),
};

const keyOf = (value: unknown) =>
  JSON.stringify(Array.isArray(value) ? value.map(String).toSorted() : (value ?? null));

export function differs(label: string, tools: ComparedTool[]) {
  const says = SAYS[label];
  return !says || new Set(tools.map((tool) => keyOf(says(tool)))).size > 1;
}
