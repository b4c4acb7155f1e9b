import * as v from 'valibot';
import { storable } from '../_shared/domain/storable-text.ts';
import { TOOL_LIMITS } from '../_shared/domain/tool-fields.ts';
import { type FilterName, TOOL_FILTERS } from '../_shared/domain/tool-filters.ts';
import { COMPARED, MAX_SEARCH_LENGTH, SORTS } from '../_shared/domain/tool-lists.ts';

const MAX_ID = 999_999_999;
const MAX_PAGE = 10_000;
const MAX_IGNORED = 20;

const optional = <Schema extends v.GenericSchema>(schema: Schema, description: string) =>
  v.optional(v.pipe(schema, v.description(description)));

const wholeNumber = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));

const text = (longest: number) => v.pipe(v.string(), v.maxLength(longest), storable);

const toolId = v.pipe(wholeNumber(MAX_ID), v.description('The id of a tool, from search_tools.'));

function filterSchema({ name, label, options, ...filter }: (typeof TOOL_FILTERS)[number]) {
  if (name === 'max_price') {
    return optional(
      v.picklist(Object.keys(options).map(Number)),
      'The most it may cost a month, in $, € or £.',
    );
  }
  if (options) return optional(v.picklist(Object.keys(options)), label);
  return optional(v.boolean(), 'asksForNo' in filter ? `False: ${label}` : label);
}

const filters = Object.fromEntries(
  TOOL_FILTERS.map((filter) => [filter.name, filterSchema(filter)]),
) as Record<FilterName, ReturnType<typeof filterSchema>>;

/** Each but `query` is `p_<name>` to `list_tools`. */
export const SearchInput = v.strictObject({
  query: optional(text(MAX_SEARCH_LENGTH), 'The task or the request, in plain words.'),
  ...filters,
  tag: optional(text(TOOL_LIMITS.tag), 'Only tools with this tag.'),
  with_unknown: optional(v.boolean(), "Also list, last, the tools for which a filter's fact is unknown."),
  ignore: optional(
    v.pipe(v.array(text(TOOL_LIMITS.tag)), v.maxLength(MAX_IGNORED)),
    'Keys from `understood` that were misread, to search without them.',
  ),
  exact: optional(v.boolean(), 'Do not correct the spelling.'),
  sort: optional(v.picklist(SORTS), 'By default, the best match first.'),
  page: optional(wholeNumber(MAX_PAGE), 'From 1.'),
});

export const ToolInput = v.strictObject({ id: toolId });

export const CompareInput = v.strictObject({
  ids: v.pipe(
    v.array(toolId),
    v.minLength(COMPARED.least, `Give at least ${COMPARED.least} ids.`),
    v.maxLength(COMPARED.most, `Give at most ${COMPARED.most} ids.`),
  ),
});
