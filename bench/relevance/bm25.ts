import type { Database } from '../../supabase/local/database.ts';
import { bm25Index, totals } from '../bm25.ts';
import type { Engine, Tool } from './engine.ts';

const FEEDBACK_TOOLS = 10;
const FEEDBACK_TERMS = 10;
const FEEDBACK_SHARE = 0.5;

const textOf = ({ name, description }: Tool) => `${name} ${description}`;

/** Any word matches. The words that weigh most in the top results are added, and it is run again. */
export async function bm25(database: Database, tools: Tool[]): Promise<Engine> {
  async function stemsOf(text: string) {
    const rows = await database.query<{ lexeme: string }>(
      "select lexeme from unnest(to_tsvector('english', private.only_words($1))) stems, unnest(positions) place",
      [text],
    );
    return rows.map(({ lexeme }) => lexeme);
  }
  const documents = [];
  for (const tool of tools) documents.push({ id: tool.id, terms: await stemsOf(textOf(tool)) });
  const { scores, rarity } = bm25Index(documents);

  async function search(text: string, without?: number) {
    const terms = [...new Set(await stemsOf(text))];
    const ranked = (weights: (readonly [string, number])[]) =>
      totals(
        weights.flatMap(([term, weight]) =>
          scores(term).map(([tool, score]) => [tool, score * weight] as const),
        ),
      ).filter(([{ id }]) => id !== without);
    const asked = terms.map((term) => [term, (1 - FEEDBACK_SHARE) / terms.length] as const);
    const added = totals(
      ranked(asked)
        .slice(0, FEEDBACK_TOOLS)
        .flatMap(([tool]) => tool.terms.map((term) => [term, rarity(term) / tool.terms.length] as const)),
    ).slice(0, FEEDBACK_TERMS);
    const whole = added.reduce((sum, [, weight]) => sum + weight, 0);
    return ranked([
      ...asked,
      ...added.map(([term, weight]) => [term, (FEEDBACK_SHARE * weight) / whole] as const),
    ]).map(([{ id }]) => id);
  }
  return { search, related: (tool) => search(textOf(tool), tool.id) };
}
