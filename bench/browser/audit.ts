import { setTimeout } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import lighthouse from 'lighthouse';
import { claimPort } from '../../cli/serve/start-site.ts';
import { fullBrowserOptions } from './phone.ts';

/** The full browser keeps two cores busy with itself for some seconds after it starts. */
const SETTLING_MS = 4000;

/** Lighthouse's mobile defaults, in a new browser so that nothing is cached. */
export async function audit(url: string) {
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
    const value = (name: string) => audits[name]?.numericValue ?? NaN;
    return {
      lcpMs: value('largest-contentful-paint'),
      blockingMs: value('total-blocking-time'),
      shift: value('cumulative-layout-shift'),
      score: Math.round((categories.performance?.score ?? NaN) * 100),
    };
  } finally {
    await browser.close();
  }
}
