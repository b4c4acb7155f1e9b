import { type Claim, findClaims } from './claims.ts';
import { describePage } from './describe-page.ts';
import { findFreePlan, type FreePlan } from './free-plan.ts';
import { layOut } from './lay-out.ts';
import { findMentions } from './mentions.ts';
import { findOffers } from './offers.ts';
import { isDomainMarket, isParkingPage } from './parking.ts';
import { type FetchedPage, isHtml, type Page, parsePage } from './parse-page.ts';
import { findPricingLink } from './pricing-link.ts';
import { anyOf, PLANS, PRICING } from './pricing-words.ts';
import { findNotice, isChallenge } from './problem.ts';
import { findStartingPrice, type StartingPrice } from './starting-price.ts';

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

const ABOUT_PRICES = anyOf(PRICING, PLANS);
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

  const layout = layOut(page);
  const { text } = layout;
  const isPricingPage =
    ABOUT_PRICES.test(url.pathname) || anyOf(PRICING).test(`${page.title} ${page.heading}`);
  const described = describePage(page, url);
  const mentions = findMentions(text);
  const offers = findOffers(layout, mentions, { isPricingPage, siteName: described.name });
  const startingPrice = findStartingPrice(
    { text, url, language: page.language },
    mentions,
    offers,
    isPricingPage,
  );
  return {
    ...described,
    pricingUrl: findPricingLink(page, url),
    freePlan: findFreePlan(text, offers, isPricingPage && startingPrice !== null),
    startingPrice,
    claims: findClaims(text),
    problem: null,
    text,
  };
}
