import { FACT_FIELDS, fieldOf, TOOL_FIELDS } from './tool-fields.ts';

const upTo = (limits: number[]) =>
  Object.fromEntries(limits.map((limit) => [limit, `Up to ${limit} a month`]));

/** These read columns that the database derives from the fields. */
const DERIVED_FILTERS = [
  { name: 'max_price', label: 'Price in $, € or £', column: 'price_limits', options: upTo([5, 10, 20, 50]) },
  { name: 'free_plan', label: 'Has a free plan', column: 'has_free_plan', options: undefined },
] as const;

/** The filters of `list_tools`. One with no options is a box to tick. */
export const TOOL_FILTERS = [
  ...DERIVED_FILTERS,
  ...FACT_FIELDS.map((column) => ({
    ...TOOL_FIELDS[column].filter,
    column,
    options: fieldOf(column).options,
  })),
];

type Filter = (typeof TOOL_FILTERS)[number];
export type FilterName = Filter['name'];

/** What a ticked box asks for. */
export const tickedValue = (filter: Filter) => ('asksForNo' in filter ? 'false' : true);
