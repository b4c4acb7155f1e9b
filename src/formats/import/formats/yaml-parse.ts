import { Composer, isAlias, isMap, isScalar, isSeq, Lexer, Parser, type CST } from 'yaml';
import { UserError } from '#domain/user-error.ts';
import { checkDepth, checkRowCount, clipCell, clipLabel, createTally, tooBig } from '../limits.ts';
import { valuesOf, type Node } from './json-nodes.ts';

/** The parser keeps several objects for each word or mark of a document. This many fit in half a gigabyte. */
const MAX_TOKENS = 2_000_000;
const MAX_CHARACTERS = 20 * 2 ** 20;
const MERGE_KEY = '<<';

type Refuse = (offset: number, fault: string) => never;

/** The value of each document. Scalars stay as typed: `1.10` is no number here, and `no` is no boolean. */
export function parseYaml(text: string, lineAt: (offset: number) => number): Node[] {
  if (text.length > MAX_CHARACTERS) throw tooBig(`The YAML is larger than ${MAX_CHARACTERS / 2 ** 20} MB.`);
  let first: UserError | undefined;
  const refuse: Refuse = (offset, fault) => {
    throw (first ??= new UserError(`The YAML is invalid at line ${lineAt(offset)}: ${clipLabel(fault)}.`));
  };
  // The check for repeated keys takes the square of their number.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false });
  Object.assign(composer, {
    // Left alone, it makes an Error of every fault, and a broken file can have a million.
    onError(at: number | number[] | { offset: number }, _code: string, fault: string, isWarning?: boolean) {
      if (!isWarning)
        refuse(typeof at === 'number' ? at : Array.isArray(at) ? (at[0] ?? 0) : at.offset, fault);
    },
  });
  const convert = createConverter(refuse);
  const roots: Node[] = [];
  for (const { contents } of composer.compose(tokensOf(text, refuse)))
    checkRowCount(roots.push(convert(contents, '', 0)));
  return roots.filter((root) => root.value.length > 0);
}

function* tokensOf(text: string, refuse: Refuse): Generator<CST.Token> {
  const parser = new Parser();
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    if (++count > MAX_TOKENS) throw tooBig('The YAML has too many values.');
    for (const token of parser.next(lexeme))
      yield token.type === 'error' ? refuse(token.offset, token.message) : token;
    checkDepth(parser.stack.length);
  }
  yield* parser.end();
}

function createConverter(refuse: Refuse) {
  const anchors = new Map<string, Node>();
  const tally = createTally();

  /** An alias counts as all that it stands for, so that aliases of aliases cannot blow up. */
  function count(node: Node, depth: number): void {
    checkDepth(depth);
    tally(1, node.key.length + (typeof node.value === 'string' ? node.value.length : 0));
    for (const child of valuesOf(node)) count(child, depth + 1);
  }

  return function convert(source: unknown, key: string, depth: number): Node {
    if (isAlias(source)) {
      const offset = source.range?.[0] ?? 0;
      const node =
        anchors.get(source.source) ?? refuse(offset, `no value above it is named &${source.source}`);
      count(node, depth);
      return { ...node, offset, key };
    }
    if (!isMap(source) && !isSeq(source) && !isScalar(source))
      return { type: 'literal', offset: 0, key, value: '' };
    const node: Node = { type: 'string', offset: source.range?.[0] ?? 0, key, value: '' };
    if (isSeq(source)) {
      node.type = 'array';
      node.value = source.items.map((item) => convert(item, '', depth + 1));
    } else if (isMap(source)) {
      node.type = 'object';
      node.value = withMerged(
        source.items.map((pair) => convert(pair.value, clipLabel(textOf(pair.key)), depth + 1)),
      );
    } else
      node.value =
        source.type === 'PLAIN' && /^(?:~|null)$/i.test(textOf(source)) ? '' : clipCell(textOf(source));
    if (source.anchor) anchors.set(source.anchor, node);
    return node;
  };
}

const textOf = (source: unknown) => (isScalar(source) ? (source.source ?? '') : '');

/** `<<: *defaults` adds the keys that a mapping does not set itself. */
function withMerged(properties: Node[]): Node[] {
  const merges = properties.filter(({ key }) => key === MERGE_KEY);
  if (merges.length === 0) return properties;
  const own = new Set(properties.map(({ key }) => key));
  const inherited = merges
    .flatMap((merge) => (merge.type === 'array' ? valuesOf(merge) : merge))
    .flatMap(valuesOf);
  return [
    ...properties.filter(({ key }) => key !== MERGE_KEY),
    ...inherited.filter(({ key }) => !own.has(key)),
  ];
}
