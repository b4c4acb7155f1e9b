import type { MirrorTool } from './types.ts';

/** They say that something is wanted, not what. */
const FILLERS = new Set(
  'a an the and or for to of in on with that my me i is it need want ai tool tools app apps best'.split(' '),
);
/** Enough for "editing" to meet "editor", without a stemmer's weight in the download. */
const ENDING = /(?<=\p{L}{4})(ings?|ions?|ers?|ors?|ed|es?|s)$/u;
const WEIGHTS = { name: 3, labels: 2, prose: 1, wholePhrase: 10, wholeName: 100 };

function wordsOf(search: string) {
  const words = search.split(/[\s,;]+/).map((word) => word.replace(/^["'(]+|["').?!:]+$/g, ''));
  const meant = words.filter((word) => /[\p{L}\d]/u.test(word) && !FILLERS.has(word));
  return meant.length > 0 ? meant.map((word) => word.replace(ENDING, '')) : [search];
}

function fieldsOf({ name, tags, category, category_id, other_categories = [], description }: MirrorTool) {
  const categories = category_id === null ? [] : [category, ...other_categories.map((each) => each.name)];
  return {
    name: name.toLowerCase(),
    tags: tags.join('\n').toLowerCase(),
    categories: categories.join('\n').toLowerCase().split(/\s+/),
    prose: description.toLowerCase(),
  };
}

/**
 * A score for each tool that has every word of the search, or else for those that have the most of them. It reads no
 * request and corrects no spelling. `search` is in lower case.
 */
export function searchMirror(tools: MirrorTool[], search: string) {
  const words = wordsOf(search);
  const found = tools.map((tool) => {
    const { name, tags, categories, prose } = fieldsOf(tool);
    const weights = words.map((word) => {
      if (name.includes(word)) return WEIGHTS.name;
      if (tags.includes(word) || categories.some((each) => each.replace(ENDING, '') === word))
        return WEIGHTS.labels;
      return prose.includes(word) ? WEIGHTS.prose : 0;
    });
    const hasPhrase = [name, tags, prose].some((text) => text.includes(search));
    const bonus = name === search ? WEIGHTS.wholeName : hasPhrase ? WEIGHTS.wholePhrase : 0;
    return {
      tool,
      count: weights.filter(Boolean).length,
      score: weights.reduce((sum, weight) => sum + weight, bonus),
    };
  });
  const most = Math.max(1, ...found.map(({ count }) => count));
  const scores = new Map(
    found.filter(({ count }) => count === most).map(({ tool, score }) => [tool.id, score]),
  );
  return { scores, isPartial: scores.size > 0 && most < words.length };
}
