import { asRecord, storedValue } from '#lib/stored-value.ts';

const MAX_KEPT = 20;

function listOf<Entry>(key: string, fields: Record<keyof Entry, 'string' | 'number'>) {
  const fits = (entry: unknown): entry is Entry =>
    Object.entries(fields).every(([name, type]) => typeof asRecord(entry)[name] === type);
  return storedValue(key, (stored) => (Array.isArray(stored) ? stored.filter(fits) : []));
}

/** The status links of what was submitted from this browser, the newest first. */
export const ownSubmissions = listOf<{ name: string; path: string }>('ownSubmissions', {
  name: 'string',
  path: 'string',
});

export const forgetSubmission = (path: string) =>
  ownSubmissions.set(ownSubmissions.get().filter((each) => each.path !== path));

export const keepSubmission = (name: string, path: string) =>
  ownSubmissions.set(
    [{ name, path }, ...ownSubmissions.get().filter((each) => each.path !== path)].slice(0, MAX_KEPT),
  );

interface OwnClaim {
  toolId: number;
  /** What was mailed, so that the mail's link keeps working in this browser. */
  token: string;
  key: string;
}

export const ownClaims = listOf<OwnClaim>('ownClaims', { toolId: 'number', token: 'string', key: 'string' });

export const keepClaim = (claim: OwnClaim) => ownClaims.set([claim, ...ownClaims.get()].slice(0, MAX_KEPT));

export const forgetClaims = (toolId: number) =>
  ownClaims.set(ownClaims.get().filter((each) => each.toolId !== toolId));
