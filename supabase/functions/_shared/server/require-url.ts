import { cleanUrl } from '../domain/address/clean-url.ts';
import { HttpError } from './http.ts';

/** The address as a tool's is stored, or a 422 that says why it is none. */
export function requireUrl(given: string) {
  const cleaned = cleanUrl(given);
  if (!cleaned.ok) throw new HttpError(422, 'invalid_url', cleaned.message);
  return cleaned.url;
}
