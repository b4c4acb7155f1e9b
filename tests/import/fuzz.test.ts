import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UserError } from '#domain/user-error.ts';
import { judgeTool } from '../../supabase/functions/import-tools/judge-tool.ts';
import { sheetOf, textCell } from './hard-files.ts';
import { preview } from './preview.ts';

const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 500) };
/** Of the processor's time, which a busy machine does not stretch. */
const SLOWEST_MS = 5000;

const SAMPLES = {
  'a.csv':
    'name,url,description,category,tags,price,launched,logo,api\nOne,https://one.example/?a=1,"Talks, sings",A > B,"a;b",$9/mo,03/02/2024,/logos/a.svg,yes\nTwo,two.example,,C,,,2020,,',
  'a.json': '{"Voice":[{"name":"One","url":"https://one.example","tags":["a"],"meta":{"about":"Talks"}}]}',
  'a.jsonl': '{"name":"One","url":"https://one.example"}\n{"url":"two.example","category":["A","B"]}',
  'a.yml':
    'base: &b\n  category: Voice\ntools:\n  - <<: *b\n    name: One\n    url: https://one.example\n    about: |\n      Talks\n',
  'a.md':
    '# Voice\n- [One](https://one.example) - Talks\n  - [Two][t]\n\n| Name | Link |\n|-|-|\n| Three | <https://three.example> |\n\n[t]: https://two.example',
  'a.html':
    '<!DOCTYPE NETSCAPE-Bookmark-file-1><DL><DT><H3>Voice</H3><DL><DT><A HREF="https://one.example" TAGS="a">One</A><DD>Talks</DL></DL>',
  'a.xlsx': `<row r="1">${textCell('url')}${textCell('launched')}</row><row r="2">${textCell('one.example')}<c r="B2" s="1"><v>45000</v></c><c t="s"><v>0</v></c></row><mergeCell ref="A1:A1"/>`,
};
const PIECES = [
  ...'" \' , ; | : # * & ! - = > < [ ] { } ( ) \\ / ` % @ . ? 0 9 é 智 😀 ]( <!-- --- &#0; &#xd800; \\ud800 __proto__ constructor https:// NULL'.split(
    ' ',
  ),
  ...' \n\r\t\0\u001b\ufeff\u202e',
  '\n- ',
  '',
];

const edit = fc.record({
  at: fc.nat(),
  cut: fc.constantFrom(0, 0, 1, 3, 20),
  piece: fc.oneof(fc.constantFrom(...PIECES), fc.constantFrom(...PIECES), fc.string({ unit: 'binary' })),
  copies: fc.constantFrom(1, 1, 1, 2, 150, 3000),
});

function damage(name, edits) {
  let text = SAMPLES[name];
  for (const { at, cut, piece, copies } of edits) {
    const place = at % (text.length + 1);
    text = text.slice(0, place) + piece.repeat(copies) + text.slice(place + cut);
  }
  if (name !== 'a.xlsx') return text;
  return sheetOf(text, '<si><t>a</t></si>', '<cellXfs><xf/><xf numFmtId="14"/></cellXfs>');
}

test('a damaged file is refused with a message, or gives tools that the server takes', { timeout: 0 }, () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...Object.keys(SAMPLES)),
      fc.array(edit, { maxLength: 6 }),
      async (name, edits) => {
        const start = process.cpuUsage();
        const { tools } = await preview(damage(name, edits), name).catch((error) => {
          if (error instanceof UserError) return { tools: [] };
          throw error;
        });
        expect(process.cpuUsage(start).user / 1000).toBeLessThan(SLOWEST_MS);
        // The address is the safety rules' to refuse.
        for (const tool of tools)
          expect(judgeTool({ ...tool, url: 'one.example.com' }).reason).toBeUndefined();
      },
    ),
    RUNS,
  ),
);
