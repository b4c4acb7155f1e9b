import { escapeUTF8 } from 'entities/escape';
import { paths } from '#config/paths.ts';
import { failed, ok, skipped, warning } from './outcomes.ts';
import type { DatabaseReport } from './types.ts';

const PAGE_TIMEOUT_MS = 15_000;
const PUBLISH =
  'Run `npx toolatlas deploy`. On a plain static host, build and upload the site again. `npm run dev` makes no such pages.';
const BACKEND_UNREAD =
  'The site could not read the backend in time, so check again. If it lasts, run `npx toolatlas deploy`, which gives the site the current address and key.';

async function read(address: string) {
  const response = await fetch(address, { signal: AbortSignal.timeout(PAGE_TIMEOUT_MS), cache: 'no-store' });
  // The page handler marks the plain app so when it stands in for a page.
  const isStopgap = response.headers.get('cache-control') === 'no-store';
  return { status: response.status, isStopgap, html: await response.text() };
}

/** The page as a crawler gets it: the HTML alone, with no script run. */
export async function checkPage({ tool }: DatabaseReport, siteUrl: string) {
  if (!tool) return skipped('No tool is listed yet.');
  const path = paths.tool(tool);
  const address = siteUrl + path;
  const page = await read(address).catch(() => undefined);
  if (!page) {
    return failed(
      `${address} did not answer.`,
      'Check that the site is deployed at this address. A new domain can take some minutes to answer.',
    );
  }
  if (page.status !== 200) return failed(`${address} answered with status ${page.status}.`, PUBLISH);

  const title = /<title>([^<]*)<\/title>/.exec(page.html)?.[1];
  const canonical = /<link rel="canonical" href="([^"]*)"/.exec(page.html)?.[1];
  if (!canonical?.includes(path) || !title?.includes(escapeUTF8(tool.name))) {
    return failed(
      `${address} does not describe its tool until a script has run.`,
      page.isStopgap ? BACKEND_UNREAD : PUBLISH,
    );
  }
  if (!page.html.includes('<html data-drawn=')) {
    return warning(
      `${address} has its tags, but shows nothing until a script has run.`,
      "The Worker's Durable Object did not draw it. Check again, and then see its errors and its daily allowance in Cloudflare's dashboard.",
    );
  }
  return ok(`${address} describes its tool with no script run.`);
}
