import * as v from 'valibot';
import { FIELD_SCHEMAS } from '#domain/tool-draft.ts';
import { byField, type FieldName, fieldsOfKind, TOOL_LIMITS } from '#domain/tool-fields.ts';
import type { FileValues } from '#domain/tool-file.ts';
import { isOwnExport } from '../export/export-columns.ts';
import { parseSourceLines } from '../export/sources-cell.ts';
import { SECTION_HEADER } from './columns/header-names.ts';
import type { LocatedRow } from './locate-address.ts';
import { createRowReader } from './row-reader.ts';
import type { AddNote, Field, Grid, Mapping } from './types.ts';
import { asPath, fitCategories, isReadingState } from './values/categories.ts';
import { findDayOrder, parseLaunchDate } from './values/date.ts';
import {
  parseAddresses,
  parseBoolean,
  parseCompliance,
  parseLogo,
  parsePlatforms,
  parseRating,
} from './values/facts.ts';
import { fitDescriptions, fitList, fitText } from './values/fit.ts';
import { splitLabels, splitLines, splitSentences } from './values/lists.ts';
import { holdsSlugs, nameFromAddress, readableName } from './values/name.ts';
import { readPlans } from './values/plans.ts';
import { hintsInHeader } from './values/price.ts';
import { isBlank, oneLine, plainText } from './values/text.ts';

const PLAIN_YES_NO = fieldsOfKind('yesNo').filter((field) => field !== 'free_plan');

/** The value, if the field's own rule takes it. */
function valid<Name extends FieldName>(name: Name, value: unknown) {
  const result = v.safeParse(FIELD_SCHEMAS[name], value);
  return result.success ? result.output : null;
}

/** Turns a row's cells into a tool's values. */
export function createValueReader(grid: Grid, mapping: Mapping) {
  const exact = isOwnExport(grid.headers);
  const slugs = holdsSlugs(grid, mapping.name);
  const sectionColumn = grid.headers.indexOf(SECTION_HEADER);
  const isFolder = /^folder$/i.test(grid.headers[mapping.category ?? -1] ?? '');
  const headerHints = hintsInHeader(grid.headers[mapping.starting_price ?? mapping.pricing ?? -1] ?? '');
  const dateColumns = [mapping.launch_date ?? -1, mapping.publish_on ?? -1];
  const dayOrder = findDayOrder(
    grid.rows.flatMap(({ cells }) => dateColumns.map((column) => cells[column] ?? '')),
  );

  return ({ url, cells }: LocatedRow, addNote: AddNote) => {
    const row = createRowReader(cells, mapping, exact, addNote);
    const { raw, text, items, fact } = row;
    const sentences = (field: Field) =>
      fitList(items(field, splitSentences), TOOL_LIMITS.listItems, TOOL_LIMITS.listItem, field, addNote);

    let name = exact ? text('name') : readableName(text('name'), slugs, url);
    if (name === '') {
      name = nameFromAddress(url);
      if (mapping.name !== undefined) addNote('The row has no name; it was taken from the address.');
    }
    // A heading is one name, commas and all.
    const listed = mapping.category === sectionColumn ? [] : items('category', splitLabels);
    const section = mapping.category === undefined ? '' : oneLine(plainText(cells[sectionColumn] ?? ''));
    const labels = listed.length > 0 || isBlank(section) ? listed : [section];
    const categories = exact
      ? labels
      : labels.filter((label) => !(isFolder && isReadingState(label))).map(asPath);
    const [category = null, ...otherCategories] = fitCategories(categories, addNote);
    const tags = items('tags', splitLabels);
    const description = exact ? text('description') : oneLine(text('description'));

    // Ours may be a path to an upload, or have a parameter that would be tracking on a page.
    const picture = (field: 'logo' | 'image') =>
      fact(field, (value) => (exact && valid(field, value)) || parseLogo(value), raw(field).trim());
    // A spreadsheet writes a day in its own way.
    const parseDay = (value: string) =>
      valid('publish_on', value) ??
      valid(
        'publish_on',
        parseLaunchDate(value, dayOrder, () => {}),
      );

    const values: FileValues = {
      name: fitText(name, TOOL_LIMITS.name, 'name', addNote),
      url,
      ...fitDescriptions(description, text('detailed_description'), !exact, addNote),
      category,
      other_categories: otherCategories,
      logo: picture('logo'),
      image: picture('image'),
      tags: fitList(tags, TOOL_LIMITS.tags, TOOL_LIMITS.tag, 'tags', addNote),
      ...byField(fieldsOfKind('points'), sentences),
      ...readPlans(row, headerHints),
      ...byField(PLAIN_YES_NO, (field) => fact(field, parseBoolean)),
      platforms: parsePlatforms(items('platforms', splitLabels), addNote),
      compliance: parseCompliance(items('compliance', splitLabels), addNote),
      sources: fact('sources', () => parseSourceLines(splitLines(raw('sources')))) ?? {},
      is_draft: fact('is_draft', parseBoolean) ?? false,
      publish_on: fact('publish_on', parseDay),
      company: fitText(text('company'), TOOL_LIMITS.company, 'company', addNote) || null,
      launch_date: fact('launch_date', (value) => parseLaunchDate(value, dayOrder, addNote)),
      rating: fact('rating', parseRating),
      featured: fact('featured', parseBoolean) ?? false,
      discontinued: fact('discontinued', parseBoolean) ?? false,
      replaced_by: fact('replaced_by', parseAddresses, raw('replaced_by').trim()) ?? [],
    };
    return { values, empty: row.empty() };
  };
}
