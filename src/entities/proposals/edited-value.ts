import * as v from 'valibot';
import type { Proposal } from '#data/proposals/types.ts';
import { isFact } from '#domain/makers/corrections.ts';
import type { Subject, SubjectValues } from '#domain/site-reading.ts';
import { FIELD_SCHEMAS, NO_CURRENCY_TEXT } from '#domain/tool-draft.ts';

/** What the editor's controls hold. Each subject uses one to three of them. */
export interface Typed {
  text: string;
  currency: string;
  choice: string;
}

/** A vendor states a compliance or does not, so there is nothing to edit. */
export const isEditable = ({ subject }: Proposal) => !['gdpr', 'soc2', 'hipaa'].includes(subject);

export const isYesOrNo = (subject: Subject) => isFact(subject) && subject !== 'starting_price';

export function toTyped(value: SubjectValues[Subject] | undefined): Typed {
  const blank = { text: '', currency: '', choice: '' };
  if (value === undefined) return blank;
  if (typeof value === 'string') return { ...blank, text: value };
  if (typeof value !== 'object') return { ...blank, choice: String(value) };
  if (Array.isArray(value)) return { ...blank, text: value.join('\n') };
  if ('has' in value) return { ...blank, text: value.limits ?? '', choice: String(value.has) };
  return { text: String(value.amount), currency: value.currency, choice: value.period ?? '' };
}

function given<Value>(value: Value | null, message: string) {
  if (value === null || (Array.isArray(value) && value.length === 0)) throw new Error(message);
  return value;
}

/** By the rules of the tool's form. It throws the first fault's message. */
export function fromTyped(
  subject: Subject,
  { text, currency, choice }: Typed,
  ifBlank: string,
): SubjectValues[Subject] {
  if (isYesOrNo(subject)) given(choice || null, ifBlank);
  switch (subject) {
    case 'name':
    case 'description':
    case 'logo':
    case 'image':
      return given(
        v.parse<v.GenericSchema<unknown, string | null>>(
          FIELD_SCHEMAS[subject],
          given(text.trim() || null, ifBlank),
        ),
        ifBlank,
      );
    case 'category':
      return given(Number(choice) || null, 'Choose a category, or name a new one.');
    case 'key_features':
      return given(v.parse(FIELD_SCHEMAS.key_features, text.split('\n')), ifBlank);
    case 'starting_price':
      return {
        amount: given(v.parse(FIELD_SCHEMAS.starting_price, Number(text)), ifBlank),
        currency: given(v.parse(FIELD_SCHEMAS.price_currency, currency.toUpperCase()), NO_CURRENCY_TEXT),
        period: v.parse(FIELD_SCHEMAS.price_period, choice || null),
      };
    case 'free_plan':
      return choice === 'true'
        ? { has: true, limits: v.parse(FIELD_SCHEMAS.free_plan_limits, text) }
        : { has: false };
    default:
      return choice === 'true';
  }
}
