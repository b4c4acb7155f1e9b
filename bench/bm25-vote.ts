const NEIGHBOURS = 25;
/** BM25's usual constants. */
const K1 = 1.2;
const B = 0.75;

export interface FiledTool {
  category: number;
  /** With repeats. */
  terms: string[];
}

function totals<Key>(amounts: (readonly [Key, number])[]) {
  const sums = new Map<Key, number>();
  for (const [key, amount] of amounts) sums.set(key, (sums.get(key) ?? 0) + amount);
  return [...sums].toSorted((a, b) => b[1] - a[1]);
}

/** The baseline: the most similar of `filed` vote for their categories, each with its score. */
export function bm25Vote(filed: FiledTool[]) {
  const meanLength = filed.reduce((sum, { terms }) => sum + terms.length, 0) / filed.length;
  const users = new Map<string, FiledTool[]>();
  for (const tool of filed) {
    for (const term of tool.terms) users.set(term, [...(users.get(term) ?? []), tool]);
  }

  function scores(term: string) {
    const counts = totals((users.get(term) ?? []).map((tool) => [tool, 1]));
    const rarity = Math.log(1 + (filed.length - counts.length + 0.5) / (counts.length + 0.5));
    return counts.map(
      ([tool, count]) =>
        [
          tool,
          (rarity * count * (K1 + 1)) / (count + K1 * (1 - B + (B * tool.terms.length) / meanLength)),
        ] as const,
    );
  }

  return ({ terms }: FiledTool) => {
    const nearest = totals([...new Set(terms)].flatMap(scores)).slice(0, NEIGHBOURS);
    return totals(nearest.map(([tool, score]) => [tool.category, score])).map(([category]) => category);
  };
}
