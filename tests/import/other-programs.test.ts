import { expect, test } from 'vitest';
import { buildTools } from '#formats/import/build-tools.ts';
import { detectMapping } from '#formats/import/columns/detect-mapping.ts';
import { readTables } from '#formats/import/read-table.ts';
import { escapeControls } from '../../cli/terminal.ts';
import { sheetOf, textCell } from './hard-files.ts';
import { preview } from './preview.ts';

const [ONE, TWO] = ['https://one.example', 'https://two.example'];
const netscape = (body) => `<!DOCTYPE NETSCAPE-Bookmark-file-1>\n<DL><p>\n${body}\n</DL>`;

test.each([
  [
    'an unescaped tag in a bookmark',
    netscape(`<DT><A HREF="${ONE}">One</A>\n<DD>Fills a <textarea>.\n<DT><A HREF="${TWO}">Two</A>`),
    [{ description: 'Fills a <textarea>.' }, { name: 'Two' }],
  ],
  [
    'a link in a bookmark’s description',
    netscape(`<DT><A HREF="${ONE}">One</A>\n<DD>Like <a href="${TWO}">Two</a>, but free.`),
    [{ description: 'Like Two, but free.' }],
  ],
  [
    'a read-later export',
    `<html><h1>Archive</h1><ul><li><a href="${ONE}" tags="a,b">One</a></ul><h1>Audio</h1><ol><li><a href="${TWO}">Two</a></ol>`,
    [{ category: null, tags: ['a', 'b'] }, { category: 'Audio' }],
  ],
  [
    'a repository where there is no site',
    `name,homepage,repository\nOne,${ONE},https://github.com/o/one\nTwo,,https://github.com/o/two`,
    [{ url: ONE }, { url: 'https://github.com/o/two' }],
  ],
  [
    'a heading for each tool, with links under it',
    [ONE, TWO]
      .map((url) => `## [Tool](${url})\nTalks.\n\n### Category\nVoice\n\n### Links\n- [Docs](${url}/docs)\n`)
      .join('\n'),
    [ONE, TWO].map((url) => ({ url, description: 'Talks.', category: 'Voice' })),
  ],
  [
    'a YAML list, with scalars as typed',
    `- category: Voice\n  items:\n    - name: no\n      url: ${ONE}\n    - name: Two\n      url: ${TWO}\n      description: >\n        Two\n        lines`,
    [
      { name: 'no', category: 'Voice', line: 3 },
      { description: 'Two lines', category: 'Voice' },
    ],
  ],
  [
    'one tool in YAML',
    `name: One\nwebsite: ${ONE}\ntags:\n  - a\n  - b`,
    [{ name: 'One', url: ONE, tags: ['a', 'b'] }],
  ],
  [
    'hosts beside their purpose',
    'Tool,Task\none.example,Turns a long talk into short notes\ntwo.example,Reads any web page out loud',
    [{ name: 'one.example', description: 'Turns a long talk into short notes' }, { name: 'two.example' }],
  ],
  [
    'a type that is not the tool’s',
    `Name,URL,Licence type,Purpose\nOne,${ONE},Open,Voice\nTwo,${TWO},Closed,Voice`,
    [{ category: 'Voice' }, { category: 'Voice' }],
  ],
  ['a nameless repository', '{"url":"https://gitlab.com/o/one.git"}', [{ name: 'one' }]],
  [
    'Notion and Airtable cells',
    `Name,URL,Category,Logo,API\nOne,${ONE},"Voice (https://www.notion.so/Voice-1?pvs=21),Chat",a.png (${TWO}/a.png),checked`,
    [{ category: 'Voice', other_categories: ['Chat'], logo: `${TWO}/a.png`, has_api: true }],
  ],
  ['parameters in another order', `url\n${ONE}/?a=1&b=2\n${ONE}/?b=2&a=1`, [{ line: 2 }]],
  [
    'glued tracking, slashes, and a date that settles its column',
    `url,use cases,launched\n${ONE}/?a=1?utm_medium=x, / notes / talks,03/02/2024\n${TWO}/utm_source=x,,30/01/2024`,
    [{ url: `${ONE}/?a=1`, use_cases: ['notes', 'talks'], launch_date: '2024-02-03' }, { url: `${TWO}/` }],
  ],
  [
    'names in lower case',
    `name,url\njq,${ONE}\nyt-dlp,${TWO}\nfzf,three.example`,
    [{ name: 'jq' }, { name: 'yt-dlp' }, { name: 'fzf' }],
  ],
  [
    'a link in a description',
    `name,url,description\nOne,one.example,Like [Two](${TWO}) but free\nTwo,${TWO},Talks\nThree,https://three.example,Sings`,
    [{ url: ONE, description: 'Like Two but free' }, {}, {}],
  ],
  [
    'a price that a workbook shows with its sign',
    sheetOf(
      `<row>${textCell('url')}${textCell('price')}</row><row>${textCell(ONE)}<c s="1"><v>19.9</v></c></row>`,
      '',
      '<numFmts><numFmt numFmtId="164" formatCode="&quot;$&quot;#,##0.00"/></numFmts><cellXfs><xf/><xf numFmtId="164"/></cellXfs>',
    ),
    [{ pricing: '$19.90', starting_price: 19.9, price_currency: 'USD' }],
  ],
  ['bare addresses', `www.one.example\n\n${TWO}/\n`, [{ name: 'one.example' }, { name: 'two.example' }]],
])('%s', async (_, content, expected) => {
  expect((await preview(content)).tools).toMatchObject(expected);
});

test('a folder with a file for each tool is one list, and a broken file is a skipped row', async () => {
  const files = {
    'one.yml': `name: One\nurl: ${ONE}`,
    'two.md': `---\nurl: ${TWO}\nname: Two\n---\nTalks.`,
    'three.yml': 'name: [Three',
  };
  const table = await readTables(
    Object.entries(files).map(([name, text]) => ({ name, bytes: Buffer.from(text) })),
  );
  expect(buildTools(table, detectMapping(table))).toMatchObject({
    tools: [{ name: 'One' }, { name: 'Two', description: 'Talks.', file: 'two.md' }],
    skipped: [{ kind: 'unreadable', file: 'three.yml' }],
  });
});

test('what a terminal would obey is printed as an escape', () => {
  expect(escapeControls('a\u001b[2J\u009b\u202e\né')).toBe('a\\u001b[2J\\u009b\\u202e\\u000aé');
});
