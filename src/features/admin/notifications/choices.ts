import * as v from 'valibot';
import { Choices, NOTICE_KINDS } from '#domain/notifications.ts';

/** The choices as a form holds them. */
export const ChoiceValues = v.object({
  pace: Choices.entries.pace,
  digestHour: v.string(),
  kinds: Choices.entries.mutedKinds,
});
export type ChoiceValues = v.InferOutput<typeof ChoiceValues>;

const otherThan = (kinds: Choices['mutedKinds']) => NOTICE_KINDS.filter((kind) => !kinds.includes(kind));

export const toValues = ({ pace, digestHour, mutedKinds }: Choices): ChoiceValues => ({
  pace,
  digestHour: String(digestHour),
  kinds: otherThan(mutedKinds),
});

export const toChoices = ({ pace, digestHour, kinds }: ChoiceValues): Choices => ({
  pace,
  digestHour: Number(digestHour),
  mutedKinds: otherThan(kinds),
});
