import * as v from 'valibot';
import { lengthFault } from '#domain/form-limits.ts';

/** A trimmed text whose error says how far it is over. */
export function prose(subject: string, most: number) {
  const faultOf = (text: string) => lengthFault(subject, text, most);
  return v.pipe(
    v.string(),
    v.trim(),
    v.check(
      (text) => !faultOf(text),
      ({ input }) => faultOf(input) ?? '',
    ),
  );
}
