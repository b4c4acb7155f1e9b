import * as v from 'valibot';
import type { Proposal } from '#data/proposals/types.ts';
import type { Subject, SubjectValues } from '#domain/site-reading.ts';
import { FIELD_SCHEMAS, NO_CURRENCY_TEXT } from '#domain/tool-draft.ts';

/** What the editor's controls hold. Each subject uses one to three of them. */
export interface Typed {
  text: string;
  currency: string;
  choice: string;
}

const BLANK_TEXT = 'Give a value, or skip the proposal.';

/** A vendor states a compliance or does not, so there is nothing to edit. */
export const isEditable = ({ subject }: Proposal) => !['gdpr', 'soc2', 'hipaa'].includes(subject);

export function toTyped(proposal: Proposal): Typed {
  const blank = { text: '', currency: '', choice: '' };
  switch (proposal.subject) {
    case 'category':
      return { ...blank, choice: String(proposal.value[0]?.id ?? '') };
    case 'key_features':
      return { ...blank, text: proposal.value.join('\n') };
    case 'starting_price': {
      const { amount, currency, period } = proposal.value;
      return { text: String(amount), currency, choice: period ?? '' };
    }
    case 'free_plan':
      return { ...blank, text: proposal.value.limits ?? '', choice: String(proposal.value.has) };
    default:
      return { ...blank, [typeof proposal.value === 'string' ? 'text' : 'choice']: String(proposal.value) };
  }
}

function given<Value>(value: Value | null, message = BLANK_TEXT) {
  if (value === null || (Array.isArray(value) && value.length === 0)) throw new Error(message);
  return value;
}

/** By the rules of the tool's form. It throws the first fault's message. */
export function fromTyped(subject: Subject, { text, currency, choice }: Typed): SubjectValues[Subject] {
  switch (subject) {
    case 'name':
    case 'description':
    case 'logo':
    case 'image':
      return given(
        v.parse<v.GenericSchema<unknown, string | null>>(FIELD_SCHEMAS[subject], given(text.trim() || null)),
      );
    case 'category':
      return given(Number(choice) || null, 'Choose a category, or name a new one.');
    case 'key_features':
      return given(v.parse(FIELD_SCHEMAS.key_features, text.split('\n')));
    case 'starting_price':
      return {
        amount: given(v.parse(FIELD_SCHEMAS.starting_price, Number(text))),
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
