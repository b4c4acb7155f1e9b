import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { installProgram } from '../../cli/deploy/install-program.ts';
import { claimPort } from '../../cli/serve/start-site.ts';
import { fullBrowserOptions } from './phone.ts';

/** The full browser keeps two cores busy with itself for some seconds after it starts. */
const SETTLING_MS = 4000;
const TRIES = 3;

/** What is read of a report. The type checker runs without Lighthouse installed. */
interface Report {
  runtimeError?: { message: string };
  audits: Record<string, { numericValue?: number; errorMessage?: string }>;
  categories: { performance?: { score: number | null } };
}
type Lighthouse = (url: string, flags: object) => Promise<{ lhr: Report } | undefined>;

async function loadLighthouse() {
  const entry = join(installProgram(join(import.meta.dirname, '../lighthouse')), 'core/index.js');
  return ((await import(pathToFileURL(entry).href)) as { default: Lighthouse }).default;
}

/** Lighthouse's mobile defaults, in a new browser so that nothing is cached. */
async function auditOnce(lighthouse: Lighthouse, url: string) {
  const free = await claimPort(0);
  await free.close();
  const port = Number(new URL(free.url).port);
  const options = fullBrowserOptions();
  const browser = await chromium.launch({
    ...options,
    args: [...options.args, `--remote-debugging-port=${port}`],
  });
  try {
    await setTimeout(SETTLING_MS);
    const result = await lighthouse(url, {
      port,
      // The audits that make up the score. The others only advise, and take longer than the page.
      onlyAudits: [
        'first-contentful-paint',
        'largest-contentful-paint',
        'total-blocking-time',
        'cumulative-layout-shift',
        'speed-index',
      ],
      disableFullPageScreenshot: true,
    });
    if (!result || result.lhr.runtimeError)
      throw new Error(`Lighthouse failed: ${result?.lhr.runtimeError?.message}`);
    const { audits, categories } = result.lhr;
    function value(name: string) {
      const { numericValue, errorMessage } = audits[name] ?? {};
      if (numericValue === undefined) throw new Error(`Lighthouse gave no ${name}: ${errorMessage}`);
      return numericValue;
    }
    const score = categories.performance?.score;
    if (typeof score !== 'number') throw new Error('Lighthouse gave no score.');
    return {
      lcpMs: value('largest-contentful-paint'),
      blockingMs: value('total-blocking-time'),
      shift: value('cumulative-layout-shift'),
      score: Math.round(score * 100),
    };
  } finally {
    await browser.close();
  }
}

/** Now and then an audit ends without one of its figures. A slow one is never repeated. */
export async function audit(url: string) {
  const lighthouse = await loadLighthouse();
  for (let tried = 1; tried < TRIES; tried++) {
    try {
      return await auditOnce(lighthouse, url);
    } catch (error) {
      console.warn(`Auditing ${url} again. ${String(error)}`);
    }
  }
  return auditOnce(lighthouse, url);
}
