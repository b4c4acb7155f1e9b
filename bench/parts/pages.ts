import { audit } from '../browser/audit.ts';
import { firstContent } from '../browser/first-content.ts';
import { CONTENT, launchBrowser } from '../browser/phone.ts';
import type { Sites } from '../browser/sites.ts';
import { median, ms, report, reportRatio } from '../report.ts';

const RUNS = 5;
const MOST = { floorBytes: 110_000, bytes: 125_000, shift: 0.02 };
const TIMES_FLOOR = { content: 0.4, lcp: 0.6, blocking: 2 };
const LEAST_SCORE = 98;

type Run = Awaited<ReturnType<typeof firstContent>> & Awaited<ReturnType<typeof audit>>;

function pageAt(url: string, selector: string) {
  const runs: Run[] = [];
  return { url, selector, runs, median: (name: keyof Run) => median(runs.map((run) => run[name])) };
}

function reportBytes(what: string, bytes: number, most: number) {
  const target = { text: `at most ${most / 1000} kB`, isMet: bytes <= most };
  report(`${what}: script, gzip`, `${(bytes / 1000).toFixed(1)} kB`, target);
}

export async function pages(sites: Sites) {
  const floor = pageAt(sites.floor, CONTENT.card);
  const ours = {
    Home: pageAt(sites.product, CONTENT.card),
    Tool: pageAt(`${sites.product}/tool/1`, CONTENT.tool),
    Category: pageAt(`${sites.product}/category/chatbots`, CONTENT.card),
  };

  const browser = await launchBrowser();
  try {
    for (let run = 0; run < RUNS; run++) {
      for (const { url, selector, runs } of [floor, ...Object.values(ours)]) {
        runs.push({ ...(await firstContent(browser, url, selector)), ...(await audit(url)) });
      }
    }
    console.log(
      `Median of ${RUNS} first visits in Chromium ${browser.version()}; times are the page's / the floor's`,
    );
  } finally {
    await browser.close();
  }

  reportBytes('Floor', floor.median('scriptBytes'), MOST.floorBytes);
  report('Floor: Lighthouse', String(floor.median('score')));
  for (const [name, page] of Object.entries(ours)) {
    const [shift, score] = [page.median('shift'), page.median('score')];
    const beside = (what: string, figure: keyof Run, most: number) =>
      reportRatio(`${name}: ${what}`, page.median(figure), floor.median(figure), most);
    beside('first real content', 'shownMs', TIMES_FLOOR.content);
    beside('LCP, throttled', 'paintMs', TIMES_FLOOR.lcp);
    beside('LCP, as Lighthouse simulates it', 'lcpMs', TIMES_FLOOR.lcp);
    beside('blocking time', 'blockingMs', TIMES_FLOOR.blocking);
    report(
      `${name}: responds`,
      `${ms(page.median('respondsMs'))}, after ${page.median('apiRequests')} API requests`,
    );
    reportBytes(name, page.median('scriptBytes'), MOST.bytes);
    report(`${name}: CLS`, shift.toFixed(3), { text: `at most ${MOST.shift}`, isMet: shift <= MOST.shift });
    report(`${name}: Lighthouse`, String(score), {
      text: `at least ${LEAST_SCORE}`,
      isMet: score >= LEAST_SCORE,
    });
  }
}
