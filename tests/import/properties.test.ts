import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { byField, fieldsOfKind, PLATFORMS, PRICING_MODELS } from '#domain/tool-fields.ts';
import { UserError } from '#domain/user-error.ts';
import { toolsToCsv } from '#formats/export/tools-to-csv.ts';
import { preview } from './preview.ts';

const RUNS = { seed: 1, numRuns: 300 };
const glue = (pieces: string[], maxLength: number) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: 'max' }).map((parts) => parts.join(''));
const AWKWARD = [...'= + - @ \' " , ; | \\ é 智 😀 a NULL &amp; <b> [a](b) my-slug-ai'.split(' '), ' '];
const filled = (pieces: string[]) =>
  glue(pieces, 4)
    .map((text) => text.trim())
    .filter(Boolean);
const line = filled(AWKWARD);
const text = filled([...AWKWARD, '\n', '\t']);
const list = fc.uniqueArray(line, { maxLength: 3 });

const tool = fc.record(
  {
    name: line,
    description: fc.oneof(text, fc.constant('')),
    detailed_description: fc.option(text),
    category: fc.array(line, { maxLength: 1 }),
    logo: fc.constantFrom(null, '/logos/a.svg', 'https://cdn.example/a?ref=1'),
    tags: list,
    key_features: list,
    use_cases: list,
    pros: list,
    cons: list,
    pricing: fc.option(fc.oneof(text, fc.constant('Free'))),
    pricing_model: fc.constantFrom(null, ...PRICING_MODELS),
    ...byField(fieldsOfKind('yesNo'), () => fc.option(fc.boolean())),
    platforms: fc.shuffledSubarray([...PLATFORMS]),
    company: fc.option(line),
    launch_date: fc.constantFrom(null, '2020', '2021-02', '2024-02-29'),
    rating: fc.constantFrom(null, 1, 4.5, 5),
    featured: fc.boolean(),
    image: fc.constantFrom(null, 'https://cdn.example/shot.png'),
    starting_price: fc.constantFrom(null, 0.99, 19, 1500),
    price_currency: fc.constantFrom('USD', 'JPY'),
    price_period: fc.constantFrom(null, 'month', 'once'),
    free_plan_limits: fc.option(line),
    compliance: fc.subarray(['gdpr', 'soc2', 'hipaa']),
    sources: fc.dictionary(
      fc.constantFrom('starting_price', 'gdpr'),
      fc.record({ url: fc.constant('https://t.example/p?a=1'), quote: line }, { noNullPrototype: true }),
      { noNullPrototype: true },
    ),
    discontinued: fc.boolean(),
    replaced_by: fc.subarray(['https://a.example/', 'https://b.example/?id=1']),
    is_draft: fc.boolean(),
    publish_on: fc.constantFrom(null, '2030-01-31'),
  },
  { noNullPrototype: true },
);
const tools = fc
  .array(tool, { minLength: 1, maxLength: 4 })
  .map((all) => all.map((one, index) => ({ ...one, id: index + 1, url: `https://t.example/?id=${index}` })));

test('an export imports back to the same values', () =>
  fc.assert(
    fc.asyncProperty(tools, async (exported) => {
      const imported = await preview(toolsToCsv(exported));
      expect(imported.tools).toEqual(
        exported.map(({ id, category, ...one }) => ({
          ...one,
          category: category[0] ?? null,
          other_categories: [],
          line: expect.any(Number),
          notes: [],
          gaps: expect.any(Object),
          stamp: expect.objectContaining({ id }),
        })),
      );
    }),
    RUNS,
  ));

test('an export has a byte-order mark and no cell that starts like a formula', () =>
  fc.assert(
    fc.property(tools, (exported) => {
      const csv = toolsToCsv(exported);
      expect(csv[0]).toBe('\ufeff');
      expect(
        Papa.parse<string[]>(csv, { delimiter: ',' })
          .data.flat()
          .filter((cell) => /^\s*[=+@-]/.test(cell)),
      ).toEqual([]);
    }),
    RUNS,
  ));

test('every row of a well-formed file becomes a tool or a skip', () => {
  const address = fc.oneof(
    fc.nat(5).map((n) => `https://t${n}.example`),
    line,
  );
  const rows = fc.array(fc.record({ name: line, url: address, description: text }), { minLength: 1 });
  const writers = [
    ...[',', ';', '\t'].map((delimiter) => (all) => Papa.unparse(all, { delimiter })),
    (all) => JSON.stringify(all),
    (all) => all.map((row) => JSON.stringify(row)).join('\n'),
  ];
  return fc.assert(
    fc.asyncProperty(rows, fc.constantFrom(...writers), async (all, write) => {
      const result = await preview(write(all));
      expect(result.tools.length + result.skipped.length).toBe(all.length);
    }),
    RUNS,
  );
});

test('any input is read, or refused with a message for the user', () => {
  const syntax = [
    ...AWKWARD,
    ...'{ } [ ] : "url" url https://a.example ( ) # |-| <dt><a <dl> href= >'.split(' '),
    '\n',
    '\n- ',
    '\t',
  ];
  const content = fc.oneof(glue(syntax, 40), fc.uint8Array(), fc.json());
  return fc.assert(
    fc.asyncProperty(content, fc.constantFrom('a.csv', 'a.md', 'a.json'), async (input, name) => {
      await preview(input, name).catch((error) => expect(error).toBeInstanceOf(UserError));
    }),
    { ...RUNS, numRuns: 3000 },
  );
});
