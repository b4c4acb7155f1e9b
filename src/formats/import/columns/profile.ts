import type { Grid } from '../types.ts';
import { parsePricingModel } from '../values/facts.ts';
import {
  addressIn,
  holdsAddress,
  isImageAddress,
  isLink,
  repositoryName,
  withoutLinks,
} from '../values/links.ts';
import { isBlank } from '../values/text.ts';

const SAMPLE_SIZE = 300;

/** What a column holds, measured on a sample. `filled` is a share of the rows; the other shares are of filled cells. */
export interface ColumnProfile {
  count: number;
  filled: number;
  addresses: number;
  links: number;
  images: number;
  repositories: number;
  /** Addresses for programs, which dumps of an API carry beside those for people. */
  endpoints: number;
  /** Cells with words of their own, besides any address. */
  words: number;
  pricingModels: number;
  distinct: number;
  distinctHosts: number;
  meanLength: number;
  meanWords: number;
}

/** Rows spread over the whole file, since files are often sorted or joined from several sources. */
function sampleRows({ rows }: Grid) {
  const step = Math.ceil(rows.length / SAMPLE_SIZE);
  return rows.filter((_, index) => index % step === 0);
}

export function sampleColumn(grid: Grid, column: number): string[] {
  return sampleRows(grid)
    .map((row) => row.cells[column]?.trim() ?? '')
    .filter((cell) => !isBlank(cell));
}

const wordsOf = (cell: string) => withoutLinks(cell).replace(/(?:https?:\/\/|www\.)\S+/gi, '');
const hostOf = (cell: string) =>
  addressIn(cell)
    .replace(/^\w*:?\/\//, '')
    .split('/', 1)[0];

export function profileColumns(grid: Grid): ColumnProfile[] {
  const sampled = sampleRows(grid).length;
  return grid.headers.map((_, column) => {
    const cells = sampleColumn(grid, column);
    const total = Math.max(cells.length, 1);
    const share = (test: (cell: string) => boolean) => cells.filter(test).length / total;
    return {
      count: cells.length,
      filled: cells.length / Math.max(sampled, 1),
      addresses: share(holdsAddress),
      links: share(isLink),
      images: share(isImageAddress),
      repositories: share((cell) => repositoryName(addressIn(cell)) !== undefined),
      endpoints: share((cell) => /^https?:\/\/api\./.test(cell)),
      words: share((cell) => /\p{L}/u.test(wordsOf(cell))),
      pricingModels: share((cell) => parsePricingModel(cell) !== null),
      distinct: new Set(cells.map(withoutLinks)).size / total,
      distinctHosts: new Set(cells.map(hostOf)).size / total,
      meanWords: cells.reduce((sum, cell) => sum + wordsOf(cell).split(' ', 100).length, 0) / total,
      meanLength: cells.reduce((sum, cell) => sum + wordsOf(cell).length, 0) / total,
    };
  });
}
