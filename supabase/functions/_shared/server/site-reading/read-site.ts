import { toAddress } from '../../domain/safety/address.ts';
import { isOpenPublishing } from '../../domain/safety/trust.ts';
import type { Sources } from '../../domain/tool-fields.ts';
import { hasQuote } from '../pages/quote.ts';
import { readToolPage } from '../pages/read-tool-page.ts';
import { describedBy, type Finding, firstOfEach, type ReadPage, statedOn } from './findings.ts';
import { ownPricingPage } from './own-pricing-page.ts';
import type { Unvisited, Visit } from './polite-visitor.ts';

/** Fewer characters are the empty shell of a page that a script draws. */
const MIN_TEXT = 40;
const GONE_STATUSES = new Set([404, 410]);

export interface SiteReading {
  findings: Finding[];
  /** For each source that could be read, whether its quote is still there. */
  quotes: { fact: string; source: object; isThere: boolean }[];
  /** The tool's page, and its pricing page if it has one. */
  pages: ReadPage[];
  /** Whether what these pages say of prices and privacy is said of this tool. */
  statesFacts: boolean;
  problem?: Unvisited;
}

type Reading = ({ ok: true } & ReadPage) | (Unvisited & { isGone?: boolean });

const isEmpty = ({ text, startingPrice, freePlan }: ReadPage) =>
  text.trim().length < MIN_TEXT && !startingPrice && !freePlan;

/** Reads each page once, however many facts stand on it. */
function pageReader(visit: (url: string) => Promise<Visit>) {
  const readings = new Map<string, Reading>();
  return async (address: string) => {
    const url = address.replace(/#.*/, '');
    const known = readings.get(url);
    if (known) return known;
    const reply = await visit(url);
    const page = reply.ok && readToolPage(reply);
    let reading: Reading;
    if (!reply.ok || !page) reading = reply as Unvisited;
    else if (page.problem)
      reading = { ok: false, message: page.problem, isGone: GONE_STATUSES.has(reply.status) };
    else reading = { ok: true, ...page, url: reply.url };
    readings.set(url, reading);
    if (reading.ok) readings.set(reading.url, reading);
    return reading;
  };
}

/** Reads a tool's page, then its pricing page, then the sources of its facts. */
export async function readSite(
  tool: { url: string; sources: Sources },
  visit: (url: string) => Promise<Visit>,
): Promise<SiteReading> {
  const read = pageReader(visit);
  const home = await read(tool.url);
  if (!home.ok) return { findings: [], quotes: [], pages: [], statesFacts: false, problem: home };

  const address = toAddress(new URL(home.url));
  const isOwnSite = address.isOnPlatform || !isOpenPublishing(address);
  const site: SiteReading = { findings: [], quotes: [], pages: [home], statesFacts: isOwnSite };
  const fail = (what: string, { message }: Unvisited) =>
    (site.problem ??= { ok: false, message: `${what}: ${message}` });

  const pricingUrl = isOwnSite ? ownPricingPage(tool.url, home) : undefined;
  const pricing = pricingUrl ? await read(pricingUrl) : undefined;
  if (pricing?.ok === false) fail('Its pricing page', pricing);
  else if (pricing && pricing !== home) site.pages.push(pricing);

  const facts = isOwnSite ? site.pages.toReversed().flatMap(statedOn) : [];
  site.findings = firstOfEach([...describedBy(home, isOwnSite), ...facts]);
  if (site.findings.length === 0 && isEmpty(home)) {
    site.problem ??= { ok: false, message: 'The page says nothing until its scripts have run.' };
  }

  for (const [fact, source] of Object.entries(tool.sources)) {
    if (!source.quote) continue;
    const page = await read(source.url);
    if (page.ok && hasQuote(page.text, source.quote)) site.quotes.push({ fact, source, isThere: true });
    else if (page.ok ? !isEmpty(page) : page.isGone) site.quotes.push({ fact, source, isThere: false });
    else fail(source.url, page.ok ? { ok: false, message: 'The page has no text.' } : page);
  }
  return site;
}
