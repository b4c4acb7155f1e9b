import * as v from 'valibot';
import { lengthFault } from '#domain/form-limits.ts';

/** `admin_save_collection` checks the same numbers. */
export const COLLECTION_LIMITS = { title: 100, introduction: 2000, note: 500, picks: 50 };

const prose = (subject: 'title' | 'introduction' | 'note') => {
  const faultOf = (text: string) => lengthFault(subject, text, COLLECTION_LIMITS[subject]);
  return v.pipe(
    v.string(),
    v.trim(),
    v.check(
      (text) => !faultOf(text),
      ({ input }) => faultOf(input) ?? '',
    ),
  );
};

export const CollectionSchema = v.object({
  title: v.pipe(prose('title'), v.nonEmpty('Give the collection a title.')),
  introduction: prose('introduction'),
  is_published: v.boolean(),
  picks: v.array(
    v.object({
      tool_id: v.number(),
      note: prose('note'),
      name: v.string(),
      url: v.string(),
      logo: v.nullable(v.string()),
      is_shown: v.boolean(),
    }),
  ),
});
