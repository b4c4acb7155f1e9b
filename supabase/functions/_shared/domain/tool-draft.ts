import * as v from 'valibot';
import { characterCount, FORM_TEXTS } from './form-limits.ts';
import { RowId } from './row-id.ts';
import { factValue, SOURCED_FACTS, type SourcedValues } from './sourced-facts.ts';
import { storable } from './storable-text.ts';
import {
  byField,
  FIELD_NAMES,
  fieldOf,
  TOOL_LIMITS,
  type FieldKind,
  type FieldName,
  type ToolField,
  type ToolValues,
} from './tool-fields.ts';

export const EDITOR_RATING = { min: 1, max: 5, step: 0.1, start: 4.5 } as const;
const RATING_TEXT = 'Give a rating from 1 to 5, in steps of 0.1.';
const AMOUNT_TEXT = 'Give an amount above 0, with at most two decimals.';

const CategoryId = v.pipe(v.number(FORM_TEXTS.missing), RowId);

/** Keeps the first spelling of each tag. */
export const distinctTags = (tags: string[]) =>
  tags.filter((tag, place) => tags.findIndex((other) => other.toLowerCase() === tag.toLowerCase()) === place);

/** Whether a year, a month or a day is in the calendar. */
function isRealDate(date: string) {
  if (!/^[1-9]\d{3}(-\d\d){0,2}$/.test(date)) return false;
  const time = new Date(date);
  return !Number.isNaN(time.getTime()) && time.toISOString().startsWith(date);
}

export const text = (longest: number) =>
  v.pipe(
    v.string(),
    v.trim(),
    v.check((value) => characterCount(value) <= longest, `At most ${longest} characters fit.`),
    storable,
  );

const optional = (longest: number, holds: (value: string) => boolean = () => true, message = '') =>
  v.pipe(
    v.nullish(text(longest), ''),
    v.check((value) => value === '' || holds(value), message),
    v.transform((value) => value || null),
  );

const list = (most: number, longest: number) =>
  v.pipe(
    v.nullish(v.array(text(longest)), []),
    v.filterItems((item) => item !== ''),
    v.maxLength(most, `At most ${most} fit.`),
  );

const oneOf = (options: object) => v.picklist(Object.keys(options));

const Source = v.object({
  url: v.pipe(
    text(TOOL_LIMITS.url),
    v.check((url) => /^https?:\/\/\S+$/i.test(url) && URL.canParse(url), 'A source is a web address.'),
  ),
  quote: v.nullish(text(TOOL_LIMITS.quote), ''),
});

const SCHEMAS: Record<FieldKind, (field: ToolField) => v.GenericSchema> = {
  requiredText: ({ longest = 0 }) => v.pipe(text(longest), v.nonEmpty(FORM_TEXTS.missing)),
  text: ({ longest = 0 }) => optional(longest),
  logo: ({ label }) =>
    optional(
      TOOL_LIMITS.logo,
      (logo) => /^(https:\/\/|\/[^/\\\s])/.test(logo) && URL.canParse(logo, 'https://site.invalid'),
      `A ${label.replace(' URL', '').toLowerCase()} starts with https://, or is a path on this site.`,
    ),
  category: () => CategoryId,
  categories: () =>
    v.pipe(
      v.nullish(v.array(CategoryId), []),
      v.transform((ids) => [...new Set(ids)]),
      v.maxLength(TOOL_LIMITS.otherCategories, `At most ${TOOL_LIMITS.otherCategories} fit.`),
    ),
  tags: () => list(TOOL_LIMITS.tags, TOOL_LIMITS.tag),
  points: () => list(TOOL_LIMITS.listItems, TOOL_LIMITS.listItem),
  date: () => optional(10, isRealDate, 'Give a year, a month or a day: 2024, 2024-03 or 2024-03-14.'),
  day: () => optional(10, (date) => date.length === 10 && isRealDate(date), 'This is not a date.'),
  rating: () =>
    v.nullish(
      v.pipe(
        v.number(RATING_TEXT),
        v.minValue(EDITOR_RATING.min, RATING_TEXT),
        v.maxValue(EDITOR_RATING.max, RATING_TEXT),
        v.check((rating) => Number(rating.toFixed(1)) === rating, RATING_TEXT),
      ),
      null,
    ),
  amount: () =>
    v.nullish(
      v.pipe(
        v.number(AMOUNT_TEXT),
        v.check((amount) => amount > 0 && Number(amount.toFixed(2)) === amount, AMOUNT_TEXT),
        v.maxValue(TOOL_LIMITS.price, 'That amount is too large.'),
      ),
      null,
    ),
  currency: () => optional(3, (code) => /^[A-Z]{3}$/.test(code), 'Give a code such as USD or EUR.'),
  sources: () => v.nullish(v.record(v.picklist(SOURCED_FACTS), Source), () => ({})),
  choice: ({ options = {} }) => v.nullish(oneOf(options), null),
  choices: ({ options = {} }) =>
    v.pipe(
      v.nullish(v.array(oneOf(options)), []),
      v.transform((chosen) => [...new Set(chosen)]),
    ),
  yesNo: () => v.nullish(v.boolean(), null),
  flag: () => v.nullish(v.boolean(), false),
};

/** The one rule for each field, whether its value comes from the form or from a file. */
export const FIELD_SCHEMAS = byField(FIELD_NAMES, (name) => SCHEMAS[fieldOf(name).kind](fieldOf(name))) as {
  [Name in FieldName]: v.GenericSchema<unknown, ToolValues[Name]>;
};

/** Drops what speaks of nothing: a day for a tool that is published, and the source of a fact that is unknown. */
export function withoutLeftovers<
  Values extends SourcedValues & Pick<ToolValues, 'is_draft' | 'publish_on' | 'sources'>,
>(values: Values): Values {
  const known = SOURCED_FACTS.filter((fact) => values.sources[fact] && factValue(values, fact) !== undefined);
  return {
    ...values,
    publish_on: values.is_draft ? values.publish_on : null,
    sources: Object.fromEntries(known.map((fact) => [fact, values.sources[fact]])),
  };
}

export const NO_CURRENCY_TEXT = 'A price needs its currency.';

/** What the owner's form holds. The form and the server both check it by this. */
export const ToolDraftSchema = v.pipe(
  v.object({
    ...FIELD_SCHEMAS,
    description: v.nullish(text(TOOL_LIMITS.description), ''),
    category_id: v.nullish(CategoryId, null),
    tags: v.pipe(v.nullish(FIELD_SCHEMAS.tags, []), v.transform(distinctTags)),
  }),
  // A draft may be as bare as an address and a name.
  v.forward(
    v.partialCheck(
      [['is_draft'], ['category_id']],
      (tool) => tool.is_draft || tool.category_id !== null,
      FORM_TEXTS.missing,
    ),
    ['category_id'],
  ),
  v.forward(
    v.partialCheck(
      [['is_draft'], ['description']],
      (tool) => tool.is_draft || tool.description !== '',
      FORM_TEXTS.missing,
    ),
    ['description'],
  ),
  v.forward(
    v.check((tool) => tool.starting_price === null || tool.price_currency !== null, NO_CURRENCY_TEXT),
    ['price_currency'],
  ),
  v.forward(
    v.check(
      ({ sponsor_starts_on: start, sponsor_ends_on: end }) => !start || !end || start <= end,
      'The sponsorship cannot end before it starts.',
    ),
    ['sponsor_ends_on'],
  ),
  v.transform(withoutLeftovers),
  v.transform((tool) => ({
    ...tool,
    other_category_ids: tool.other_category_ids.filter((id) => id !== tool.category_id),
  })),
);
