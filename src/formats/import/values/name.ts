import { isSlugHeader } from '../columns/header-names.ts';
import { sampleColumn } from '../columns/profile.ts';
import type { Grid } from '../types.ts';
import { repositoryName } from './links.ts';
import { oneLine } from './text.ts';

/** Elsewhere only these count as slugs: "gpt-4" and "llama-index" are real names. */
const PLAIN_SLUG = /^[a-z\d]+(?:-ai|(?:-[a-z]+){2,})$/;
const ACRONYMS = new Set('ai api gpt llm ml pdf seo sql ui ux crm cv hr qr ocr tts 2d 3d ar vr'.split(' '));
const SMALL_WORDS = new Set('a an and by for in of on the to with'.split(' '));

const isSlug = (text: string) => /^[a-z\d][a-z\d_-]*$/.test(text);

export function holdsSlugs(grid: Grid, column: number | undefined): boolean {
  if (column === undefined) return false;
  if (isSlugHeader(grid.headers[column] ?? '')) return true;
  const values = sampleColumn(grid, column);
  // "jq", "yt-dlp" and "git-lfs" are names as their makers write them.
  const share = (test: (value: string) => boolean) => values.filter(test).length / values.length;
  return share(isSlug) > 0.9 && share((value) => PLAIN_SLUG.test(value)) > 0.2;
}

/** Empty where the text is no name at all, such as an address or an emoji. */
export function readableName(text: string, columnHoldsSlugs: boolean, url: string): string {
  const name = oneLine(text)
    .replace(/(?:^|[\s:(<–—-]{1,4})https?:\/\/.*/i, '')
    .trim();
  if (!/[\p{L}\p{N}]/u.test(name)) return '';
  if (name === repositoryName(url)) return name;
  if (!(columnHoldsSlugs ? isSlug(name) : PLAIN_SLUG.test(name))) return name;
  const host = hostName(url);
  if (name === host.replaceAll('.', '-') && !host.endsWith('.ai')) return capitalise(host, 0);
  return name.split(/[-_]+/).filter(Boolean).map(capitalise).join(' ');
}

function capitalise(word: string, position: number): string {
  if (ACRONYMS.has(word)) return word.toUpperCase();
  if (position > 0 && SMALL_WORDS.has(word)) return word;
  return (word.charAt(0).toUpperCase() + word.slice(1)).replace('gpt', 'GPT');
}

export const nameFromAddress = (url: string): string => repositoryName(url) ?? hostName(url);

const hostName = (url: string): string => new URL(url).hostname.replace(/^www\./, '');
