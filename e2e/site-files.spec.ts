import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBuild } from '../cli/serve/ensure-build.ts';
import { scratchFolder } from '../tests/support/template.ts';
import { openAdmin } from './support/admin.ts';
import { expect, test } from './support/fixtures.ts';

let folder;
async function prepareBuild() {
  folder = scratchFolder();
  cpSync(await ensureBuild(), folder, { recursive: true });
  writeFileSync(join(folder, 'extra.js'), '// Nothing links to this yet.');
  // Each scan reads every listed file, and worker.spec.ts scans the whole build.
  const list = join(folder, 'site-files.json');
  const { files, ...rest } = JSON.parse(readFileSync(list, 'utf8'));
  const html = readFileSync(join(folder, 'index.html'), 'utf8');
  const kept = files.filter(({ path }) => !/^\/(assets|logos)\//.test(path) || html.includes(path.slice(1)));
  writeFileSync(list, JSON.stringify({ ...rest, files: kept }));
  return folder;
}
test.use({ siteOptions: { seed: 'empty', prepareBuild } });
test.afterAll(() => folder && rmSync(folder, { recursive: true }));

test('an altered file is flagged by the next scan, and can be accepted', async ({ page, site }) => {
  test.slow();
  await page.clock.install();
  await openAdmin(page, site, 'security');
  const section = (name) => page.getByRole('region', { name, exact: true });
  const row = (name, path) => section(name).getByRole('row').filter({ hasText: path });
  const scanned = () => expect(section('Site Files')).toContainText(/Checked \d+ files/, { timeout: 90_000 });
  await scanned();
  await expect(section('Changed Files')).toContainText('No file was modified or deleted.');
  await expect(section('New Files Detected')).toContainText('No new files.');

  const index = join(folder, 'index.html');
  writeFileSync(
    index,
    readFileSync(index, 'utf8').replace('</body>', '<script src="/extra.js"></script></body>'),
  );
  appendFileSync(join(folder, 'sw.js'), '// altered');
  rmSync(join(folder, 'preview.png'));
  await page.clock.fastForward('02:00');
  await expect(section('Site Files')).toContainText('Scanning');
  await scanned();
  await expect(row('Changed Files', '/sw.js')).toContainText(/Modified.*suspicious/);
  await expect(row('Changed Files', '/index.html')).toContainText('suspicious');
  await expect(row('Changed Files', '/preview.png')).toContainText('Deleted');
  await expect(row('New Files Detected', '/extra.js')).toContainText('suspicious');

  await row('New Files Detected', '/extra.js').getByRole('button', { name: 'Add to baseline' }).click();
  await section('Site Baseline').getByRole('searchbox').fill('extra');
  await row('Site Baseline', '/extra.js').getByRole('button', { name: 'Remove' }).click();
  await expect(row('Not Monitored', '/extra.js')).toContainText('29 bytes');

  await page.getByRole('button', { name: 'Accept new deploy' }).click();
  await expect(page.getByRole('dialog')).toContainText('3 changes, 2 of high risk');
  await page.getByRole('button', { name: 'Accept deploy' }).click();
  await expect(section('Changed Files')).toContainText('No file was modified or deleted.');

  appendFileSync(join(folder, 'sw.js'), '// again');
  await page.getByRole('button', { name: 'Refresh' }).click();
  await expect(row('Changed Files', '/sw.js')).toContainText('Modified');
});
