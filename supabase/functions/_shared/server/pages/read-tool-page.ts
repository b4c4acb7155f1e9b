import { describePage } from './describe-page.ts';
import { layOut } from './lay-out.ts';
import { isDomainMarket, isParkingPage } from './parking.ts';
import { type FetchedPage, isHtml, type Page, parsePage } from './parse-page.ts';
import { findPricingLink } from './pricing-link.ts';
import { findNotice, isChallenge } from './problem.ts';

export type FreePlan = { has: boolean; quote: string; limits: string | null };
export type StartingPrice = {
  amount: number;
  /** ISO 4217. */
  currency: string;
  period: 'week' | 'month' | 'year' | 'once' | null;
  quote: string;
};
export type Claim = { fact: 'trains_on_data' | 'gdpr' | 'soc2' | 'hipaa'; value: boolean; quote: string };

/** What the page does not say is null. Every quote can be found in `text` by `hasQuote`. */
export type PageReading = {
  name: string | null;
  description: string | null;
  icon: string | null;
  image: string | null;
  pricingUrl: string | null;
  freePlan: FreePlan | null;
  startingPrice: StartingPrice | null;
  claims: Claim[];
  /** A sentence naming an error, a challenge or a parked page. All else is then null or empty. */
  problem: string | null;
  /** What a visitor reads: nothing hidden or struck out. */
  text: string;
};

const NOTHING = {
  name: null,
  description: null,
  icon: null,
  image: null,
  pricingUrl: null,
  freePlan: null,
  startingPrice: null,
};

function findProblem(fetched: FetchedPage, page: Page, url: URL) {
  if (isDomainMarket(page.refreshesTo ?? url) || isParkingPage(page, url))
    return 'The page says that the domain is parked or for sale.';
  if (isChallenge(fetched, page)) return 'The site shows a check for robots in place of the page.';
  if (fetched.status !== 200) return `The site answered with status ${fetched.status}.`;
  return isHtml(fetched) ? findNotice(page, url) : 'This is not a web page.';
}

export function readToolPage(fetched: FetchedPage): PageReading {
  const url = new URL(fetched.url);
  const page = parsePage(fetched, 'whole');
  const problem = findProblem(fetched, page, url);
  if (problem) return { ...NOTHING, claims: [], problem, text: '' };

  const layout = layOut(page.root);
  return {
    ...NOTHING,
    ...describePage(page, url),
    pricingUrl: findPricingLink(page, url),
    claims: [],
    problem: null,
    text: layout.text,
  };
}
