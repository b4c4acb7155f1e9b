/** BM25's usual constants. */
const K1 = 1.2;
const B = 0.75;

/** The sum for each key, the largest first. */
export function totals<Key>(amounts: (readonly [Key, number])[]) {
  const sums = new Map<Key, number>();
  for (const [key, amount] of amounts) sums.set(key, (sums.get(key) ?? 0) + amount);
  return [...sums].toSorted((a, b) => b[1] - a[1]);
}

/** `terms` has repeats. */
export function bm25Index<Document extends { terms: string[] }>(documents: Document[]) {
  const meanLength = documents.reduce((sum, { terms }) => sum + terms.length, 0) / documents.length;
  const users = new Map<string, Map<Document, number>>();
  for (const document of documents) {
    for (const term of document.terms) {
      const counts = users.get(term) ?? new Map<Document, number>();
      users.set(term, counts.set(document, (counts.get(document) ?? 0) + 1));
    }
  }

  function rarity(term: string) {
    const size = users.get(term)?.size ?? 0;
    return Math.log(1 + (documents.length - size + 0.5) / (size + 0.5));
  }
  const scores = (term: string) =>
    [...(users.get(term) ?? [])].map(([document, count]) => {
      const damping = K1 * (1 - B + (B * document.terms.length) / meanLength);
      return [document, (rarity(term) * count * (K1 + 1)) / (count + damping)] as const;
    });
  return { rarity, scores };
}
