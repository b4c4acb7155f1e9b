import { FORM_TEXTS } from '../domain/form-limits.ts';
import type { Dependencies } from './dependencies.ts';
import { HttpError } from './http.ts';

/** The one header that the platform sets and a caller cannot. `x-forwarded-for` can be forged. */
export const DEFAULT_ADDRESS_HEADER = 'cf-connecting-ip';

export const addressHeader = ({ env }: Dependencies) =>
  env.TOOLATLAS_ADDRESS_HEADER ?? DEFAULT_ADDRESS_HEADER;

export function clientAddress(request: Request, dependencies: Dependencies) {
  return request.headers.get(addressHeader(dependencies)) ?? '';
}

export const rateLimited = () => new HttpError(429, 'rate_limited', FORM_TEXTS.rateLimited);

/** Counts the request against a row of `private.rate_limits`. If that cannot be done, the request fails. */
export async function enforceRateLimit(action: string, request: Request, dependencies: Dependencies) {
  const allowed = await dependencies.rpc<boolean>('take_rate_limit', {
    p_action: action,
    p_address: clientAddress(request, dependencies),
  });
  if (!allowed) throw rateLimited();
}
