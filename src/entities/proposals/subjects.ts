import type { Proposal } from '#data/proposals/types.ts';
import { formatPrice } from '#domain/price.ts';
import type { Subject, SubjectValues } from '#domain/site-reading.ts';
import { SOURCED_FACT_LABELS } from '#domain/sourced-facts.ts';

/** In the order of the review. */
export const SUBJECT_LABELS: Record<Subject, string> = {
  name: 'Name',
  description: 'Description',
  category: 'Category',
  logo: 'Icon',
  image: 'Picture',
  key_features: 'Features',
  ...SOURCED_FACT_LABELS,
};

/** Sent by someone, not found by this site. It is accepted only by itself. */
export const isSuggestion = ({ origin }: Pick<Proposal, 'origin'>) =>
  origin === 'visitor' || origin === 'maker';

export function wordsFor(value: SubjectValues[Subject]): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value !== 'object') return String(value);
  if (Array.isArray(value)) return value.join(' · ');
  if ('amount' in value) return formatPrice(value);
  return wordsFor(value.has) + (value.has && value.limits ? `: ${value.limits}` : '');
}
