// Scores the page reader on saved pages: npx tsx bench/pages.ts FOLDER [--all]
// docs/reference/page-reader.md describes the folder's labels.tsv.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { hasQuote } from '../supabase/functions/_shared/server/pages/quote.ts';
import { readToolPage } from '../supabase/functions/_shared/server/pages/read-tool-page.ts';

const { values, positionals } = parseArgs({ options: { all: { type: 'boolean' } }, allowPositionals: true });
const [folder] = positionals;
if (!folder) {
  console.error('Name a folder that holds a labels.tsv.');
  process.exit(1);
}

const [columns = [], ...rows] = readFileSync(join(folder, 'labels.tsv'), 'utf8')
  .split(/\r?\n/)
  .filter(Boolean)
  .map((line) => line.split('\t'));
const scores = new Map<string, { right: number; of: number }>();
const times: number[] = [];
const place = (address: string | null) => address?.replace(/\/(index\.html)?$/, '');

for (const row of rows) {
  const label = (column: string) => row[columns.indexOf(column)] ?? '';
  const file = label('file');
  const bytes = readFileSync(join(folder, file));
  const body = file.endsWith('.gz') ? gunzipSync(bytes) : bytes;
  const before = process.cpuUsage();
  const reading = readToolPage({ url: label('url'), status: 200, headers: new Headers(), body });
  const { user, system } = process.cpuUsage(before);
  times.push((user + system) / 1000);

  const { name, pricingUrl, freePlan, startingPrice: price, claims, problem, text } = reading;
  if (values.all) console.log(file, JSON.stringify({ name, price, freePlan, claims }));
  const score = (measure: string, isRight: boolean, found: unknown) => {
    const { right, of } = scores.get(measure) ?? { right: 0, of: 0 };
    scores.set(measure, { right: right + Number(isRight), of: of + 1 });
    if (!isRight) console.log(`MISS ${measure}: ${file} gave ${JSON.stringify(found)}`);
  };

  score('Problem pages told from others', file.startsWith('dead/') === (problem !== null), problem);
  if (label('name')) score('Names right', name?.toLowerCase() === label('name').toLowerCase(), name);
  if (label('pricing_link'))
    score('Pricing links right', place(pricingUrl) === place(label('pricing_link')), pricingUrl);
  for (const fact of [price, freePlan, ...claims]) {
    if (fact) score('Quotes found again', hasQuote(text, fact.quote), fact.quote);
  }
  if (!label('free_plan')) continue;

  const amounts = label('lowest_prices').split('|').filter(Boolean).map(Number);
  const isRight = price !== null && amounts.includes(price.amount) && price.currency === label('currency');
  if (amounts.length > 0 && !label('note').startsWith('USAGE-ONLY'))
    score('Plan prices found', isRight, price);
  if (price) score('Proposed prices right', isRight, price);
  if (label('free_plan') === 'unclear') continue;
  const agrees = freePlan?.has === (label('free_plan') === 'yes');
  if (label('free_plan') === 'yes') score('Free plans found', agrees, freePlan);
  if (freePlan) score('Proposed free plans right', agrees, freePlan);
}

for (const [measure, { right, of }] of scores) console.log(`${measure}: ${right} of ${of}`);
times.sort((a, b) => a - b);
console.log(
  `CPU time: median ${times[times.length >> 1]?.toFixed(0)} ms, worst ${times.at(-1)?.toFixed(0)} ms`,
);
