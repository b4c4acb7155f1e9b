import * as v from 'valibot';
import { PATH_SEPARATOR } from '../_shared/domain/category-path.ts';
import { FIELD_SCHEMAS, text } from '../_shared/domain/tool-draft.ts';
import { TOOL_LIMITS } from '../_shared/domain/tool-fields.ts';
import { categoryNames, FILE_FIELDS, MAX_REPLACEMENTS } from '../_shared/domain/tool-file.ts';

const CategoryPath = v.pipe(
  v.string(),
  v.transform(categoryNames),
  v.array(text(TOOL_LIMITS.categoryName)),
  v.transform((names) => names.join(PATH_SEPARATOR) || null),
);

const atMost = <Item extends v.GenericSchema>(most: number, item: Item) =>
  v.pipe(v.nullish(v.array(item), []), v.maxLength(most, `At most ${most} fit.`));

/** A file may say less than the form, and in rougher shape. Its address is cleaned before it is measured. */
export const FileTool = v.pick(
  v.object({
    ...FIELD_SCHEMAS,
    url: v.string(),
    description: v.nullish(text(TOOL_LIMITS.description), ''),
    category: v.nullish(CategoryPath),
    other_categories: atMost(TOOL_LIMITS.otherCategories, CategoryPath),
    rating: v.nullish(
      v.pipe(
        v.number(),
        v.transform((rating): unknown => Math.round(rating * 10) / 10),
        FIELD_SCHEMAS.rating,
      ),
    ),
    discontinued: v.nullish(v.boolean(), false),
    replaced_by: atMost(MAX_REPLACEMENTS, text(TOOL_LIMITS.url)),
  }),
  ['name', 'other_categories', ...FILE_FIELDS],
);
