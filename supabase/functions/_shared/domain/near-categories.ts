import { PATH_SEPARATOR } from './category-path.ts';

/** Words that any category of a directory of AI tools could carry. */
const FILLERS = new Set(
  'ai and the for of to with best top powered based tool app software platform service solution assistant generator generation generative maker 工具 助手 生成'.split(
    ' ',
  ),
);
/** A slip of one letter in a shorter word makes another word: "mail" and "nail". */
const SHORTEST_MISSPELT = 7;

const singular = (word: string) => word.replace(/(?<=..)ies$/, 'y').replace(/(?<=..[^s])s$/, '');

/** "code", "coding" and "coders" share "cod". */
const stem = (word: string) =>
  word
    .replace(/(?<=.{3})(?:ation|ator|ating|ate|ing|ion|ial|er|or|e)$/, '')
    .replace(/(?<=..)([b-df-hj-np-tv-z])\1$/, '$1');

function stemsOf(name: string) {
  const words = name
    .replace(/(?<=[a-z])(?=AI\b)|(?<=\bAI)(?=[A-Z][a-z])/g, ' ')
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .match(/[a-z\d+#]+|工具|助手|生成|(?:(?!工具|助手|生成)[^\P{L}a-z]\p{M}*)+/gu)
    ?.map(singular) ?? [name];
  const telling = words.filter((word) => !FILLERS.has(word));
  return (telling.length > 0 ? telling : words).map(stem);
}

/** What a name is compared by. A child is known by its own name, unless that says nothing: "Video > Tools". */
function keysOf(name: string) {
  const parts = name.split(PATH_SEPARATOR);
  const own = stemsOf(parts.at(-1) ?? '');
  const isVague = own.every((word) => FILLERS.has(word) || VAGUE_STEMS.has(word));
  const stems = isVague && parts.length > 1 ? stemsOf(parts[0] ?? '') : own;
  return { joined: stems.join(''), sorted: [...new Set(stems)].toSorted().join(' ') };
}
const VAGUE_STEMS = new Set([...FILLERS].map(stem));

function differsByOneLetter(a: string, b: string) {
  if (Math.min(a.length, b.length) < SHORTEST_MISSPELT || Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const endsAlike = (skipA: number, skipB: number) => a.slice(at + skipA) === b.slice(at + skipB);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && endsAlike(2, 2);
  return at > 0 && (isSwap || endsAlike(1, 1) || endsAlike(1, 0) || endsAlike(0, 1));
}

type Keys = ReturnType<typeof keysOf>;
const areNear = (a: Keys, b: Keys) =>
  a.sorted === b.sorted || a.joined === b.joined || differsByOneLetter(a.joined, b.joined);

/**
 * Those of `existing` that probably mean what `name` does, the shortest name first. They differ in case, punctuation,
 * word order, endings, words such as "AI" and "tools", or by a slip. Any name may be "Parent > Child".
 */
export function nearCategories<Category extends { name: string }>(
  name: string,
  existing: readonly Category[],
) {
  const keys = keysOf(name);
  return existing
    .filter((other) => areNear(keys, keysOf(other.name)))
    .toSorted((a, b) => a.name.length - b.name.length);
}

/** Sets of two or more that are near their first, in the order given. No category is in two. */
export function nearGroups<Category extends { name: string }>(categories: readonly Category[]) {
  const groups: { keys: Keys; members: Category[] }[] = [];
  for (const category of categories) {
    const keys = keysOf(category.name);
    const group = groups.find((each) => areNear(each.keys, keys));
    if (group) group.members.push(category);
    else groups.push({ keys, members: [category] });
  }
  return groups.map(({ members }) => members).filter((members) => members.length > 1);
}
