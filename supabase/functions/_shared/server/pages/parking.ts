import { placeMatcher, toAddress } from '../../domain/safety/address.ts';
import type { Page } from './parse-page.ts';

const isMarket = placeMatcher([
  'afternic.com',
  'atom.com/name',
  'brandbucket.com/names',
  'buydomains.com',
  'dan.com',
  'domainmarket.com',
  'dropcatch.com',
  'dynadot.com/market',
  'expireddomains.com',
  'forsale.dynadot.com',
  'forsale.godaddy.com',
  'godaddy.com/forsale',
  'hugedomains.com',
  'sedo.com',
  'sedoparking.com',
]);

/** A real site that writes about domains has more to say than this. */
const MAX_PARKED_TEXT = 3000;
const MAX_SCRIPT_ONLY_TEXT = 300;
const FOR_SALE =
  /\b(this|the) domain( name)?( registration)? (is|may be|might be|has( been)?) (for sale|available for (sale|purchase)|parked|expired)|\bbuy this domain\b|\bis parked free\b|^parked domain\b/i;
const PARKING_SCRIPT =
  /location(\.href)? ?= ?["']\/lander\b|window\.park ?=|sedoparking\.com|parkingcrew\.net|wsimg\.com\/parking-lander/;

export const isDomainMarket = (url: URL) => isMarket(toAddress(url));

export function isParkingPage({ title, text, markup }: Page, url: URL) {
  const { domain } = toAddress(url);
  const offers = (words: string) =>
    FOR_SALE.test(words) ||
    ['is', 'may be'].some((verb) => words.toLowerCase().includes(`${domain} ${verb} for sale`));
  return (
    offers(title) ||
    (text.length < MAX_PARKED_TEXT && offers(text)) ||
    (text.length < MAX_SCRIPT_ONLY_TEXT && PARKING_SCRIPT.test(markup))
  );
}
