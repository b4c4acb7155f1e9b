import { bm25Index, totals } from './bm25.ts';

const NEIGHBOURS = 25;

export interface FiledTool {
  category: number;
  /** With repeats. */
  terms: string[];
}

/** The baseline: the most similar of `filed` vote for their categories, each with its score. */
export function bm25Vote(filed: FiledTool[]) {
  const { scores } = bm25Index(filed);
  return ({ terms }: FiledTool) => {
    const nearest = totals([...new Set(terms)].flatMap(scores)).slice(0, NEIGHBOURS);
    return totals(nearest.map(([tool, score]) => [tool.category, score])).map(([category]) => category);
  };
}
