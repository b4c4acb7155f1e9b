import { SOURCED_FACTS } from '#domain/sourced-facts.ts';
import type { Sources } from '#domain/tool-fields.ts';

/** A line for each fact: its name, the address, then the quote. */
export const sourceLines = (sources: Sources) =>
  SOURCED_FACTS.flatMap((fact) =>
    sources[fact] ? `${fact} ${sources[fact].url} ${sources[fact].quote}`.trim() : [],
  );

/** Null if a line is not of that shape. */
export function parseSourceLines(lines: string[]): Sources | null {
  const sources: Sources = {};
  for (const line of lines) {
    const [name, url = '', ...words] = line.split(' ');
    const fact = SOURCED_FACTS.find((each) => each === name);
    if (!fact || !/^https?:\/\//i.test(url)) return null;
    sources[fact] = { url, quote: words.join(' ') };
  }
  return sources;
}
