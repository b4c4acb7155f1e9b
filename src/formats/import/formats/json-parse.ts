import { printParseErrorCode, visit } from 'jsonc-parser';
import { checkDepth, clipCell, clipLabel, type Tally } from '../limits.ts';
import type { Node } from './json-nodes.ts';

export interface JsonFault {
  offset: number;
  fault: string;
}

/** Thrown to stop the parser, which would go on to report every later fault. Made once, since a stack is slow to record. */
const STOP = new Error('The JSON is invalid.');

export function parseJson(text: string, tally: Tally): Node | JsonFault {
  const top: Node[] = [];
  const open: Node[] = [];
  const keys = new Map<string, string>();
  let key = '';
  let fault: JsonFault = { offset: 0, fault: 'value expected' };

  const add = (type: Node['type'], offset: number, value: Node['value']) => {
    tally(1);
    const node = { type, offset, key, value };
    const siblings = open.at(-1)?.value;
    (Array.isArray(siblings) ? siblings : top).push(node);
    key = '';
    return node;
  };
  const begin = (type: Node['type']) => (offset: number) => checkDepth(open.push(add(type, offset, [])));
  const end = () => {
    const node = open.pop();
    // A copy has none of the spare room that growing left.
    if (node) node.value = node.value.slice();
  };

  try {
    visit(
      // Python writes NaN for a missing value. The replacement is as long, so offsets hold.
      text.replace(/(?<=[^\\]": ?)NaN(?=\s*[,}])/g, '"" '),
      {
        onObjectBegin: begin('object'),
        onArrayBegin: begin('array'),
        onObjectEnd: end,
        onArrayEnd: end,
        onObjectProperty(name) {
          // Every record repeats the keys, so one copy of each is kept.
          key = keys.get(name) ?? clipLabel(name);
          if (keys.size < 1000) keys.set(name, key);
        },
        onLiteralValue: (value: string | number | boolean | null, offset) =>
          void add(typeof value === 'string' ? 'string' : 'literal', offset, clipCell(String(value ?? ''))),
        onError(code, offset) {
          fault = {
            offset,
            fault: printParseErrorCode(code)
              .replace(/\B[A-Z]/g, ' $&')
              .toLowerCase(),
          };
          throw STOP;
        },
      },
      { allowTrailingComma: true },
    );
  } catch (error) {
    if (error !== STOP) throw error;
    return fault;
  }
  return top[0] ?? fault;
}
