import { byField } from '#domain/tool-fields.ts';
import { EXPORT_COLUMNS, isOwnExport } from '../../export/export-columns.ts';
import type { Field, Grid, Mapping } from '../types.ts';
import { fieldsOfHeader, isExactHeader, isSlugHeader } from './header-names.ts';
import { profileColumns, type ColumnProfile } from './profile.ts';

interface Column extends ColumnProfile {
  index: number;
  header: string;
  ranks: Map<Field, number>;
}

const MAX_NAME_LENGTH = 50;
const MAX_CATEGORY_LENGTH = 30;
const MIN_PROSE_LENGTH = 20;
const MAX_LABEL_WORDS = 4;

/** Which column holds which field: by header first, then by content for what the headers leave open. */
export function detectMapping(grid: Grid): Mapping {
  const { headers } = grid;
  if (isOwnExport(headers))
    return byField(
      EXPORT_COLUMNS.filter((field) => headers.includes(field)),
      (field) => headers.indexOf(field),
    );

  const columns = profileColumns(grid).map((profile, index): Column => {
    const header = headers[index] ?? '';
    return { ...profile, index, header, ranks: fieldsOfHeader(header) };
  });
  const mapping: Mapping = {};
  const free = () => columns.filter(({ index }) => !Object.values(mapping).includes(index));
  const assign = (field: Field, column: Column | undefined) => {
    if (column) mapping[field] ??= column.index;
  };

  const url = findAddresses(columns);
  assign('url', url);
  // In `[Name](address)` one column is both.
  const urlHasNames = url !== undefined && url.words > 0.5 && url.distinct > 0.5 && !url.ranks.has('url');
  if (urlHasNames && url.ranks.has('name')) assign('name', url);
  // A repository's topics are its tags.
  if (columns.some((column) => column.repositories > 0.5))
    assign(
      'tags',
      free().find((column) => /topics$/i.test(column.header)),
    );
  for (const field of EXPORT_COLUMNS) assign(field, findByHeader(free(), field));

  const unnamed = () =>
    free().filter((column) => column.ranks.size === 0 && column.filled >= 0.5 && column.words > 0.5);
  const first = columns.find((column) => column.words > 0.5);
  if (urlHasNames && url === first && url.links > 0.5) assign('name', url);
  assign(
    'pricing',
    unnamed().find((column) => column.pricingModels > 0.7),
  );
  const short = unnamed().filter(
    (column) =>
      column.meanLength <= MAX_NAME_LENGTH && column.distinct > 0.5 && !(urlHasNames && isProse(column)),
  );
  assign(
    'name',
    best(short, (column) => column.distinct - column.meanLength / MAX_NAME_LENGTH / 2 - column.index / 5),
  );
  if (urlHasNames && url.meanLength <= MAX_NAME_LENGTH) assign('name', url);

  // A header that we do not know still says what its column is not; a missing one says nothing.
  const prose = unnamed().filter(
    (column) => column.header === '' || (column.meanLength >= MIN_PROSE_LENGTH && column.distinct > 0.5),
  );
  assign(
    'description',
    best(
      prose.filter((column) => column.distinct > 0.5 || column.meanLength > MAX_CATEGORY_LENGTH),
      (column) => column.meanLength,
    ),
  );
  const noKnownHeaders = columns.every((column) => column.ranks.size === 0);
  const labels = unnamed().filter((column) => noKnownHeaders && column.meanLength <= MAX_CATEGORY_LENGTH);
  assign(
    'category',
    best(labels, (column) => -column.distinct),
  );
  assign(
    'logo',
    free().find((column) => column.ranks.size === 0 && column.header === '' && column.images > 0.5),
  );

  // Of two columns with the same name, or "description" beside "tagline", the longer is the detailed one.
  const description = columns[mapping.description ?? -1];
  const second = findByHeader(free(), 'description');
  if (
    description &&
    second &&
    mapping.detailed_description === undefined &&
    second.meanLength > description.meanLength
  ) {
    assign('detailed_description', second);
  }
  assign(
    'tags',
    free().find((column) => isExactHeader(column.header, 'category') && /categ/i.test(column.header)),
  );
  return mapping;
}

const isProse = (column: Column) => column.meanWords > MAX_LABEL_WORDS && column.distinct > 0.5;

function findAddresses(columns: Column[]): Column | undefined {
  const candidates = columns.filter((column) => {
    if (column.addresses === 0 || column.images > 0.5 || column.endpoints > 0.9 || column.ranks.has('logo'))
      return false;
    return (
      column.ranks.has('url') ||
      column.links > 0 ||
      (column.addresses > 0.5 && !column.ranks.has('description'))
    );
  });
  // A directory's links to its own pages share one host; the tools' own sites do not.
  const score = ({ ranks, filled, addresses, links, distinctHosts }: Column) => {
    const rank = ranks.get('url');
    return (
      (rank === undefined ? 0 : 1 - rank / 250) + filled * (addresses + links / 2) + distinctHosts * addresses
    );
  };
  const found = best(candidates, score);
  // A repository stands in only for the rows that have no site, however many those are.
  const site = candidates.find((column) =>
    /^(?:home_? ?page|web_? ?site)(?:[_ ]?url)?$/i.test(column.header),
  );
  if (found && site && found.repositories > 0.9) return site;
  return (
    found ??
    columns.find((column) => isExactHeader(column.header, 'url')) ??
    columns.find((column) => column.ranks.has('name') && column.addresses >= 0.25)
  );
}

function findByHeader(columns: Column[], field: Field): Column | undefined {
  const matching = columns.filter((column) => {
    if (!column.ranks.has(field)) return false;
    // In another program's file, "Source" says where a row came from.
    if (field === 'sources') return false;
    if (column.ranks.has('description') && column.ranks.has('category'))
      return column.words > 0 && field === (isProse(column) ? 'description' : 'category');
    // A category of numbers is a foreign key; a name or description of bare addresses is a link column.
    const needsWords = field === 'name' || field === 'category' || field === 'description';
    return !needsWords || column.count === 0 || column.words > 0;
  });
  const isLastResort = (column: Column) => column.count === 0 || isSlugHeader(column.header);
  const score = (column: Column) => -(column.ranks.get(field) ?? 0);
  return (
    best(
      matching.filter((column) => !isLastResort(column)),
      score,
    ) ?? best(matching, (column) => column.count)
  );
}

function best(columns: Column[], score: (column: Column) => number): Column | undefined {
  return columns.toSorted((a, b) => score(b) - score(a))[0];
}
