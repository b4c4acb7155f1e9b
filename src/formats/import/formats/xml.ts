import { Parser } from 'htmlparser2';
import { UserError } from '#domain/user-error.ts';
import { checkDepth, IMPORT_LIMITS, tooBig } from '../limits.ts';

const STEP_BYTES = 2 ** 16;
const MAX_ELEMENT_BYTES = 2 ** 20;
/** A cell takes up to three tags. */
const MAX_TAGS = 3 * IMPORT_LIMITS.cells;
const MAX_FOUND = 5 * IMPORT_LIMITS.rows;

export type Xml = Uint8Array[];
export type Attributes = Record<string, string | undefined>;

interface Handlers {
  open?: (tag: string, attributes: Attributes) => void;
  text?: (text: string) => void;
  close?: (tag: string) => void;
}

const localName = (name: string) => name.slice(name.indexOf(':') + 1);

/** Streams through XML. Tags lose their namespace prefix, since each program that writes workbooks picks its own. */
export function walkXml(xml: Xml | undefined, { open, text, close }: Handlers): void {
  let [depth, tags, bytesSinceTag] = [0, 0, 0];
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        bytesSinceTag = 0;
        checkDepth(++depth);
        if (++tags > MAX_TAGS) throw tooBig('The workbook has too many cells.');
        open?.(localName(tag), attributes);
      },
      ontext: (piece) => text?.(piece),
      onclosetag(tag) {
        depth--;
        close?.(localName(tag));
      },
    },
    { xmlMode: true },
  );
  const decoder = new TextDecoder();
  for (const chunk of xml ?? []) {
    for (let at = 0; at < chunk.length; at += STEP_BYTES) {
      const step = chunk.subarray(at, at + STEP_BYTES);
      if ((bytesSinceTag += step.length) > MAX_ELEMENT_BYTES)
        throw new UserError(
          'The workbook holds a value of over 1 MB, which no spreadsheet writes. Save it again.',
        );
      parser.write(decoder.decode(step, { stream: true }));
    }
  }
  parser.end();
}

export function findElements(xml: Xml | undefined, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  walkXml(xml, {
    open(tag, attributes) {
      if (tag === wanted && found.push(attributes) > MAX_FOUND)
        throw tooBig('The workbook has too many sheets or links.');
    },
  });
  return found;
}

export function relationId(attributes: Attributes): string {
  return Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1] ?? '';
}
