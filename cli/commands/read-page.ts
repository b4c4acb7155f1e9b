import type { Command } from 'commander';
import { UserError } from '#domain/user-error.ts';

const MAX_FILE_MB = 50;
const MAX_FILE_BYTES = MAX_FILE_MB * 1024 * 1024;

export function register(program: Command): void {
  program
    .command('read-page')
    .description('print what the site reader makes of a saved web page, with no backend or network')
    .argument('<file>', 'the HTML, gzipped or not')
    .requiredOption('--url <address>', 'where the page came from')
    .action(readSavedPage);
}

async function readHtml(file: string) {
  const { readBytes } = await import('../terminal.ts');
  const bytes = await readBytes(file, (size) => {
    if (size > MAX_FILE_BYTES) throw new UserError(`Cannot read ${file}: it is over ${MAX_FILE_MB} MB.`);
  });
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const { gunzipSync } = await import('node:zlib');
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_FILE_BYTES });
  } catch {
    throw new UserError(`Cannot read ${file}: it is damaged, or unpacks to over ${MAX_FILE_MB} MB.`);
  }
}

async function readSavedPage(file: string, options: { url: string }): Promise<void> {
  const { isWebUrl, parseUrl } = await import('#domain/safety/normalize-url.ts');
  const url = parseUrl(options.url.includes('://') ? options.url : `https://${options.url}`);
  if (!url || !isWebUrl(url))
    throw new UserError('--url must be a web address, such as https://example.com/.');

  const { readToolPage } = await import('../../supabase/functions/_shared/server/pages/read-tool-page.ts');
  const { print } = await import('../terminal.ts');
  const page = { url: url.href, status: 200, headers: new Headers(), body: await readHtml(file) };
  const { name, description, icon, image, pricingUrl, freePlan, startingPrice, problem } = readToolPage(page);
  const shown = {
    name,
    description,
    icon,
    image,
    pricingUrl,
    freePlan: freePlan?.has ?? null,
    startingPrice,
    problem,
  };
  await print(`${JSON.stringify(shown, null, 2)}\n`);
}
