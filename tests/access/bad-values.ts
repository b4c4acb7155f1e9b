// Values are JSON text, since JSON.stringify cannot write the deepest ones.

const DEPTH = 5000;
const nested = (open, close) => `${open.repeat(DEPTH)}1${close.repeat(DEPTH)}`;
const list = (length, item) => JSON.stringify(Array.from({ length }, () => item));

const SCALARS = ['integer', 'boolean', 'uuid'];
const LISTS = ['integer[]', 'text[]'];
const NOT_TEXT = [...SCALARS, ...LISTS, 'object'];
const ALL = [...NOT_TEXT, 'text'];

/** As the database names them. */
export const ARGUMENT_TYPES = [...SCALARS, ...LISTS, 'jsonb', 'text'];

/** With the types of argument that must refuse each. The others may take it: PostgREST reads any JSON as text. */
const VALUES = [
  // One fits an edge function's body, and so meets the field's own limit.
  ['20 kB of text', JSON.stringify('a b '.repeat(5000)), ALL],
  ['200 kB of text', JSON.stringify('é '.repeat(67_000)), ALL],
  ['a long list', list(5000, 1), ALL],
  ['a list of long text', list(1, 'a'.repeat(20_000)), ALL],
  ['nested lists', nested('[', ']'), ALL],
  ['nested objects', nested('{"a":', '}'), ALL],
  ['a NUL', '"a\\u0000b"', ALL],
  ['a NUL in a list', '["a\\u0000b"]', NOT_TEXT],
  ['a NUL in an object', '{"a\\u0000":"\\u0000"}', NOT_TEXT],
  ['half a character', '"a\\ud800"', NOT_TEXT],
  ['a word', '"word"', NOT_TEXT],
  ['an object', '{"a":1}', [...SCALARS, ...LISTS]],
  ['an object that cannot be printed', '{"toString":1,"length":3}', [...SCALARS, ...LISTS]],
  ['a list of objects', '[{"a":1}]', [...SCALARS, 'integer[]']],
  ['a list of lists', '[[1,2],[3,4]]', [...SCALARS, ...LISTS]],
  ['a list with a null', '[null,1]', SCALARS],
  ['a boolean', 'true', ['integer', 'uuid', 'object', ...LISTS]],
  ['a fraction', '1.5', NOT_TEXT],
  ['a huge number', '1e30', NOT_TEXT],
  ['the greatest integer', '2147483647', ['uuid', 'object', ...LISTS]],
  ['the least integer', '-2147483648', ['uuid', 'object', ...LISTS]],
  ['null', 'null', []],
];

export function badValues(declared) {
  const type = declared === 'jsonb' ? 'object' : declared;
  if (!ALL.includes(type)) throw new Error(`Say which values an argument of type ${type} must refuse.`);
  return VALUES.map(([label, json, types]) => ({ label, json, mustRefuse: types.includes(type) }));
}

export const BAD_BODIES = [
  ['over 1 MB', JSON.stringify({ a: 'a'.repeat(2 ** 20) }), true],
  ['cut short', '{"a":', true],
  ['nested lists', nested('[', ']'), true],
  ['nested objects', nested('{"a":', '}'), true],
  ['a number', '1', false],
  ['null', 'null', false],
  ['empty', '', false],
].map(([label, json, mustRefuse]) => ({ label, json, mustRefuse }));

export const withValue = (body, name, json) =>
  JSON.stringify({ ...body, [name]: '<value>' }).replace('"<value>"', () => json);
