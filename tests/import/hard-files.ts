import { strToU8, zipSync } from 'fflate';

const times = (count: number, write: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => write(index)).join('');

export const textCell = (value: string) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;

/** A workbook of one sheet. */
export function sheetOf(xml: string, strings = '', styles = '') {
  const parts = {
    'xl/workbook.xml': '<workbook><sheets><sheet name="Sheet1" r:id="s"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels': '<Relationships><Relationship Id="s" Target="s.xml"/></Relationships>',
    'xl/sharedStrings.xml': `<sst>${strings}</sst>`,
    'xl/styles.xml': `<styleSheet>${styles}</styleSheet>`,
    'xl/s.xml': `<worksheet>${xml}</worksheet>`,
  };
  const entries = Object.entries(parts).map(([path, text]) => [path, strToU8(text)]);
  return zipSync(Object.fromEntries(entries), { level: 1 });
}

const MEGABYTE = 2 ** 20;
const link = (index: number) => `[Tool ${index}](https://t${index}.example)`;
const oneRow = `<row>${textCell('url')}</row><row>${textCell('https://a.example')}</row>`;

/** Files within the size limit that are hard on a reader, by name. `scale` 1 is as large as each gets. */
export const HARD_FILES: Record<string, (scale: number) => string | Uint8Array> = {
  'references.md': (scale) =>
    times(20_000 * scale, (n) => `- [Tool ${n}][r${n}]\n`) +
    times(20_000 * scale, (n) => `\n[r${n}]: https://t${n}.example`),
  'deep-list.md': (scale) => times(5000 * scale, (n) => `${'  '.repeat(n)}- ${link(n)}\n`),
  'deep-quote.md': (scale) => times(5000 * scale, (n) => `${'>'.repeat(n)} - ${link(n)}\n`),
  'long-line.md': (scale) => `- ${link(0)}\n- ${'a *b [c '.repeat(5 * MEGABYTE * scale)}`,
  'brackets.md': (scale) => times(1000 * scale, (n) => `- ${link(n)} ${'[*a'.repeat(700)}\n`),
  'table.md': (scale) =>
    `| Name | About |\n|-|-|\n${times(20_000 * scale, (n) => `| ${link(n)} | Words |\n`)}`,
  'long-line.csv': (scale) => `name,url\n${'a,'.repeat(20 * MEGABYTE * scale)}`,
  'open-quotes.csv': (scale) => `name,url\n${times(90_000 * scale, (n) => `"a"b,t${n}.example\n`)}`,
  'empty-lines.csv': (scale) => `name,url\nA,a.example${'\n'.repeat(40 * MEGABYTE * scale)}`,
  'marked-cells.csv': (scale) =>
    `url,name,description,tags,pros,logo\n${times(400 * scale, (n) => {
      const cell = ['[', '<a ', '](', ' ', '#a ', '(', '*', "['"][n % 8]?.repeat(6000);
      return `t${n}.example${`,x${cell}x`.repeat(5)}\n`;
    })}`,
  'deep.json': (scale) => '['.repeat(20 * MEGABYTE * scale),
  'empty-objects.json': (scale) => `[${'{},'.repeat(15 * MEGABYTE * scale)}{}]`,
  'many-keys.json': (scale) => `[${times(90_000 * scale, (n) => `{"url":"t${n}.example","k${n}":"a"},`)}{}]`,
  'broken-lines.jsonl': (scale) => `{"url":"a.example"}\n${'{"a\n'.repeat(10 * MEGABYTE * scale)}`,
  'aliases.yml': () =>
    `a0: &a0 [{url: a.example}]\n${times(40, (n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]\n`)}`,
  'deep.yml': (scale) => `${'- '.repeat(5 * MEGABYTE * scale)}url: a.example`,
  'list.yml': (scale) => times(90_000 * scale, (n) => `- name: Tool ${n}\n  url: https://t${n}.example\n`),
  'deep.html': (scale) =>
    `<!DOCTYPE NETSCAPE-Bookmark-file-1>${'<DT><H3>a</H3><DL>'.repeat(2 * MEGABYTE * scale)}<DT><A HREF="https://a.example">A</A>`,
  'open-tags.html': (scale) =>
    `<!DOCTYPE NETSCAPE-Bookmark-file-1><DT><A HREF="https://a.example">A</A><DD>${'<a "\n<!--'.repeat(4 * MEGABYTE * scale)}`,
  'cells.xlsx': (scale) =>
    sheetOf(oneRow + `<row>${'<c><v>1</v></c>'.repeat(400)}</row>`.repeat(30_000 * scale)),
  'repeated-string.xlsx': (scale) =>
    sheetOf(
      oneRow + `<row>${'<c t="s"><v>0</v></c>'.repeat(40)}</row>`.repeat(90_000 * scale),
      `<si><t>${'word '.repeat(6000)}</t></si>`,
    ),
  'strings.xlsx': (scale) => sheetOf(oneRow, '<si><t>a</t></si>'.repeat(10 * MEGABYTE * scale)),
  'merged.xlsx': (scale) => sheetOf(oneRow + '<mergeCell ref="A1:XFD1048576"/>'.repeat(100_000 * scale)),
};
