import * as v from 'valibot';
import { cleanUrl } from '../_shared/domain/address/clean-url.ts';
import { findBrandLogo } from '../_shared/domain/brand-logos.ts';
import { iconForCategory } from '../_shared/domain/category-keywords.ts';
import { PATH_SEPARATOR, pathParts } from '../_shared/domain/category-path.ts';
import { FORM_TEXTS } from '../_shared/domain/form-limits.ts';
import { unsafeAddress } from '../_shared/domain/import-batch.ts';
import { assessUrl } from '../_shared/domain/safety/assess-url.ts';
import { FIELD_SCHEMAS, NO_CURRENCY_TEXT, text, withoutLeftovers } from '../_shared/domain/tool-draft.ts';
import { TOOL_LIMITS } from '../_shared/domain/tool-fields.ts';
import { FILE_FIELDS } from '../_shared/domain/tool-file.ts';

/** The directory's own names for "every category" and "none". */
const NOT_A_CATEGORY = /^(?:all|uncategori[sz]ed|)$/i;

const CategoryPath = v.pipe(
  v.string(),
  v.transform((path) => pathParts(path.replace(/\s+/g, ' ').trim())),
  v.array(text(TOOL_LIMITS.categoryName)),
  v.transform((names) => names.filter((name) => !NOT_A_CATEGORY.test(name)).join(PATH_SEPARATOR) || null),
);

/** For each category that the tool may bring into being, by its name. */
const iconsFor = (paths: (string | null | undefined)[]) =>
  Object.fromEntries(
    paths.flatMap((path) => (path ? pathParts(path) : [])).map((name) => [name, iconForCategory(name)]),
  );

// A file may say less than the form, and in rougher shape. Its address is cleaned before it is measured.
const Tool = v.pick(
  v.object({
    ...FIELD_SCHEMAS,
    url: v.string(),
    description: v.nullish(text(TOOL_LIMITS.description), ''),
    category: v.nullish(CategoryPath),
    other_categories: v.pipe(
      v.nullish(v.array(CategoryPath), []),
      v.maxLength(TOOL_LIMITS.otherCategories, `At most ${TOOL_LIMITS.otherCategories} fit.`),
    ),
    rating: v.nullish(
      v.pipe(
        v.number(),
        v.transform((rating): unknown => Math.round(rating * 10) / 10),
        FIELD_SCHEMAS.rating,
      ),
    ),
  }),
  ['name', 'other_categories', ...FILE_FIELDS],
);

/** The row to store, with the address rules' verdict, or why there is none. One bad tool does not stop its batch. */
export function judgeTool(given: unknown) {
  const parsed = v.safeParse(Tool, given, { abortEarly: true });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    const message = issue.message === FORM_TEXTS.missing ? 'It is missing.' : issue.message.slice(0, 200);
    return { reason: `${v.getDotPath(issue) ?? 'tool'}: ${message}` };
  }
  if (parsed.output.starting_price && !parsed.output.price_currency) return { reason: NO_CURRENCY_TEXT };
  const cleaned = cleanUrl(parsed.output.url);
  if (!cleaned.ok) return { reason: cleaned.message };
  const safety = assessUrl(cleaned.url);
  if (!safety.isSafe) return { reason: unsafeAddress(safety) };
  const brand = findBrandLogo(cleaned.url);
  return {
    row: {
      ...withoutLeftovers(parsed.output),
      url: cleaned.url,
      logo: parsed.output.logo || (brand?.isExact ? brand.logo : null),
      category_icons: iconsFor([parsed.output.category, ...parsed.output.other_categories]),
      safety_verdict: safety.verdict,
      safety_score: safety.securityScore,
    },
  };
}
