import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it, onTestFinished } from 'vitest';
import { card, row } from './pages.ts';

it('prints what it makes of a saved page', () => {
  const folder = mkdtempSync(join(tmpdir(), 'read-page-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'page.html.gz');
  const plans = row(card('Free', '$0'), card('Pro', '$19/month'));
  writeFileSync(file, gzipSync(`<title>Quill</title><a href="/pricing">Pricing</a><h2>Plans</h2>${plans}`));

  const output = execFileSync(process.execPath, ['cli/bin.js', 'read-page', file, '--url', 'quill.example']);
  expect(JSON.parse(String(output))).toEqual({
    name: 'Quill',
    description: null,
    icon: null,
    image: null,
    pricingUrl: 'https://quill.example/pricing',
    freePlan: true,
    startingPrice: { amount: 19, currency: 'USD', period: 'month', quote: 'Pro $19/month' },
    problem: null,
  });
});
