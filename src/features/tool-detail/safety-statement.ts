import type { ToolDetail } from '#data/tools/types.ts';
import { formatDay } from '#lib/format.ts';

/** What is known of a tool's link, and on whose word. */
export function safetyStatement({ safety, link }: Pick<ToolDetail, 'safety' | 'link'>) {
  const { verdict, checked_at: checkedAt, marked_safe_at: markedAt } = safety;
  const visitedAt = [checkedAt, link?.checked_at]
    .flatMap((time) => time ?? [])
    .toSorted()
    .at(-1);
  const visit = visitedAt
    ? `We last checked the site on ${formatDay(visitedAt)}.`
    : 'We have not checked the site itself yet.';

  if (markedAt) return `The directory's owner marked it safe on ${formatDay(markedAt)}. ${visit}`;
  if (verdict === 'unchecked') return `Its address passes our rules. ${visit}`;
  if (verdict === 'unsafe')
    return checkedAt
      ? `It failed our check on ${formatDay(checkedAt)}.`
      : 'Its address breaks a safety rule.';
  return checkedAt
    ? `It passed our checks on ${formatDay(checkedAt)}.`
    : `Its domain is on our list of well-known tools. ${visit}`;
}
