import * as v from 'valibot';
import { prose } from '#components/form/prose-schema.ts';

/** `admin_save_collection` checks the same numbers. */
export const COLLECTION_LIMITS = { title: 100, introduction: 2000, note: 500, picks: 50 };

export const CollectionSchema = v.object({
  title: v.pipe(prose('title', COLLECTION_LIMITS.title), v.nonEmpty('Give the collection a title.')),
  introduction: prose('introduction', COLLECTION_LIMITS.introduction),
  is_published: v.boolean(),
  picks: v.array(
    v.object({
      tool_id: v.number(),
      note: prose('note', COLLECTION_LIMITS.note),
      name: v.string(),
      url: v.string(),
      logo: v.nullable(v.string()),
      is_shown: v.boolean(),
    }),
  ),
});
