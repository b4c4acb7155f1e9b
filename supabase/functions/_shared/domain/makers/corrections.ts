import * as v from 'valibot';
import { cleanUrl } from '../address/clean-url.ts';
import type { Subject, SubjectValues } from '../site-reading.ts';
import { factValue, SOURCED_FACTS } from '../sourced-facts.ts';
import { storable } from '../storable-text.ts';
import { FIELD_SCHEMAS, NO_CURRENCY_TEXT, text } from '../tool-draft.ts';
import { type SourcedFact, TOOL_LIMITS, type ToolValues } from '../tool-fields.ts';

/** No pictures: the owner's browser would fetch a stranger's address just to show the proposal. */
export type Correctable = Exclude<Subject, 'category' | 'logo' | 'image'>;

const BLANK_TEXT = 'Please say what it should be.';
export const NO_SOURCE_TEXT = 'Please give the address of a page that says so.';

/** Controls, and marks that reorder or hide text, could make a suggestion read as something else. */
const DISGUISE = /[\p{Cc}\u200b\u202a-\u202e\u2066-\u2069]+/gu;
const plain = v.pipe(
  v.string(),
  storable,
  v.transform((typed) => typed.replace(DISGUISE, ' ')),
);

const given = <Value>(schema: v.GenericSchema<unknown, Value | null>, message = BLANK_TEXT) =>
  v.nonNullable(schema, message);

const VALUES: { [Name in Correctable]: v.GenericSchema<unknown, SubjectValues[Name]> } = {
  starting_price: v.object({
    amount: given(FIELD_SCHEMAS.starting_price),
    currency: given(FIELD_SCHEMAS.price_currency, NO_CURRENCY_TEXT),
    period: v.optional(FIELD_SCHEMAS.price_period, null),
  }),
  free_plan: v.pipe(
    v.object({ has: v.boolean(), limits: v.pipe(v.nullish(plain, ''), text(TOOL_LIMITS.freePlanLimits)) }),
    v.transform(({ has, limits }) => ({ has, limits: (has && limits) || null })),
  ),
  trains_on_data: v.boolean(),
  gdpr: v.boolean(),
  soc2: v.boolean(),
  hipaa: v.boolean(),
  name: v.pipe(plain, text(TOOL_LIMITS.name), v.nonEmpty(BLANK_TEXT)),
  description: v.pipe(plain, text(TOOL_LIMITS.description), v.nonEmpty(BLANK_TEXT)),
  key_features: v.pipe(
    v.array(v.pipe(plain, text(TOOL_LIMITS.listItem))),
    v.filterItems((item) => item !== ''),
    v.nonEmpty(BLANK_TEXT),
    v.maxLength(TOOL_LIMITS.listItems, `At most ${TOOL_LIMITS.listItems} fit.`),
  ),
};

export const CORRECTABLE = Object.keys(VALUES) as Correctable[];
export const valueSchema = (subject: Correctable): v.GenericSchema<unknown, SubjectValues[Correctable]> =>
  VALUES[subject];

export const isFact = (subject: Subject): subject is SourcedFact =>
  SOURCED_FACTS.some((fact) => fact === subject);

/** Cleaned like a tool's address, or null if it is blank. */
export const SourceUrl = v.pipe(
  v.nullish(text(TOOL_LIMITS.url), ''),
  v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
    if (value === '') return null;
    const cleaned = cleanUrl(value);
    if (cleaned.ok) return cleaned.url;
    addIssue({ message: cleaned.message });
    return NEVER;
  }),
);

export const Quote = v.pipe(v.nullish(plain, ''), text(TOOL_LIMITS.quote));

export type CorrectableValues = Pick<ToolValues, 'name' | 'description' | 'key_features'> &
  Parameters<typeof factValue>[0];

/** As `private.subject_value` gives it. Undefined if the listing is blank there. */
export function listedValue(tool: CorrectableValues, subject: Correctable) {
  if (!isFact(subject)) return tool[subject].length > 0 ? tool[subject] : undefined;
  const value = factValue(tool, subject);
  return subject === 'free_plan' && typeof value === 'boolean'
    ? { has: value, limits: tool.free_plan_limits }
    : value;
}
