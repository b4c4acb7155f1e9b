import type { StoredSafety } from '#domain/safety/tool-check.ts';
import { asRecord, createStore, storedValue } from '#lib/stored-value.ts';

const MOST_WARNINGS = 300;

export interface Judged {
  url: string;
  safety: StoredSafety;
}

/** `at` is when the server was asked, since replies can overtake each other. */
type Seen = Judged & { at: number };

/** By address rather than by tool, so that a tool's new address vouches for nothing at its old one. */
const thisVisit = createStore(new Map<string, Seen>());

/** Verdicts that a check has withdrawn. They outlast the page, because its stored copies do too. */
const warnings = storedValue('linkWarnings', (stored) =>
  (Array.isArray(stored) ? stored : []).filter((each): each is Seen => {
    const { url, at, safety } = asRecord(each);
    return typeof url === 'string' && typeof at === 'number' && isWarning(asRecord(safety));
  }),
);

function isWarning({ verdict, checked_at }: { verdict?: unknown; checked_at?: unknown }) {
  return verdict === 'unsafe' || (verdict === 'unchecked' && Boolean(checked_at));
}

function newestSeen(url: string) {
  const [own, stored] = [thisVisit.get().get(url), warnings.get().find((each) => each.url === url)];
  // A time in the future is from before the clock was put back.
  return stored && (!own || (stored.at > own.at && stored.at <= Date.now())) ? stored : own;
}

const isSame = (a: StoredSafety, b: StoredSafety) =>
  a.verdict === b.verdict && a.score === b.score && a.checked_at === b.checked_at;

const timeOf = ({ checked_at }: StoredSafety) => (checked_at ? Date.parse(checked_at) : 0);

/** The newest verdict that this browser has had from the server. It is the tool's own object if they agree. */
export function newestSafety({ url, safety }: Judged) {
  const seen = newestSeen(url)?.safety;
  if (!seen || isSame(seen, safety)) return safety;
  // The offline copy may have been renewed since, by way of the site.
  return isWarning(safety) && timeOf(safety) > timeOf(seen) ? safety : seen;
}

/** Whether the server has judged this address during this visit. Otherwise its verdict is a stored copy's. */
export const isConfirmed = (url: string) => thisVisit.get().has(url);

export function onNewVerdict(listener: () => void) {
  const stops = [thisVisit.subscribe(listener), warnings.subscribe(listener)];
  return () => stops.forEach((stop) => stop());
}

/** Only for what the server itself has just said: never a stored copy. */
export function noteVerdicts(tools: Judged[], at: number) {
  const seen = thisVisit.get();
  let kept = warnings.get();
  for (const { url, safety } of tools) {
    const before = newestSeen(url);
    if (before && before.at > at && before.at <= Date.now()) continue;
    seen.set(url, { url, safety, at });
    const stored = kept.find((each) => each.url === url);
    if (stored ? isSame(stored.safety, safety) : !isWarning(safety)) continue;
    kept = [...(isWarning(safety) ? [{ url, safety, at }] : []), ...kept.filter((each) => each !== stored)];
  }
  if (kept !== warnings.get()) {
    const isUnsafe = ({ safety }: Seen) => Number(safety.verdict === 'unsafe');
    warnings.set(kept.toSorted((a, b) => isUnsafe(b) - isUnsafe(a)).slice(0, MOST_WARNINGS));
  }
  thisVisit.set(seen);
}

/** Every tool in a reply, however deep. */
export function toolsIn(value: unknown): Judged[] {
  if (typeof value !== 'object' || value === null) return [];
  const inside = Object.values(value).flatMap(toolsIn);
  return 'safety' in value && 'url' in value ? [value as Judged, ...inside] : inside;
}
