import type { ToolSummary } from '#data/tools/types.ts';
import { formatPrice } from '#domain/price.ts';
import { PRICING_LABELS } from '#domain/tool-fields.ts';

/** Where `private.tool_card` cuts. */
const EXCERPT_LENGTH = 150;

/** The start of the detailed description, up to a whole word; else the description. */
export function cardText({ excerpt, description }: Pick<ToolSummary, 'excerpt' | 'description'>) {
  if (!excerpt) return description;
  if (Array.from(excerpt).length < EXCERPT_LENGTH) return excerpt;
  // A script that has no spaces has no last word to drop.
  return `${excerpt.replace(/\s\S{1,30}$/, '').replace(/[\s.,;:!?…([–—-]+$/, '')}...`;
}

export function cardPrice({ price, has_free_plan, pricing_model }: ToolSummary) {
  if (price) return `${has_free_plan ? 'Free, or' : 'From'} ${formatPrice(price).replace('/month', '/mo')}`;
  return pricing_model ? PRICING_LABELS[pricing_model] : has_free_plan && 'Free plan';
}
