import type { Subject, SubjectValues } from '../../domain/site-reading.ts';
import type { PageReading } from '../pages/read-tool-page.ts';

export type ReadPage = PageReading & { url: string };

/** A fact has a quote, which is on the page at `url`. */
export type Finding = {
  [Name in Subject]: {
    subject: Name;
    value: SubjectValues[Name];
    origin: 'page' | 'model';
    url: string;
    quote?: string;
  };
}[Subject];

export function describedBy(
  { name, description, icon, image, url }: ReadPage,
  isOwnSite: boolean,
): Finding[] {
  const texts = [
    ['name', name],
    ['description', description],
    // On a shared host, the icon is the host's.
    ['logo', isOwnSite && icon],
    ['image', image],
  ] as const;
  return texts.flatMap(([subject, value]) => (value ? [{ subject, value, origin: 'page', url }] : []));
}

export function statedOn({ startingPrice, freePlan, claims, url }: ReadPage): Finding[] {
  const where = { origin: 'page', url } as const;
  const findings = claims.map(({ fact, value, quote }): Finding => ({
    subject: fact,
    value,
    quote,
    ...where,
  }));
  if (startingPrice) {
    const { quote, ...value } = startingPrice;
    findings.push({ subject: 'starting_price', value, quote, ...where });
  }
  if (freePlan) {
    const { quote, ...value } = freePlan;
    findings.push({ subject: 'free_plan', value, quote, ...where });
  }
  return findings;
}

/** Keeps the first finding on each subject. */
export const firstOfEach = (findings: Finding[]) =>
  findings.filter(({ subject }, place) => findings.findIndex((other) => other.subject === subject) === place);
