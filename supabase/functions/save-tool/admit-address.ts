import { failsOnlyByWord, whyNotAdmitted } from '../_shared/domain/safety/admission.ts';
import { assessUrl } from '../_shared/domain/safety/assess-url.ts';
import type { SafetyResult } from '../_shared/domain/safety/safety.ts';
import type { Dependencies } from '../_shared/server/dependencies.ts';
import { HttpError } from '../_shared/server/http.ts';
import { requireUrl } from '../_shared/server/require-url.ts';

type Cached = { result: SafetyResult; checkedAt: string };

/** Judges a new address by the rules and by any live check in the cache. It visits no site, so none can hold up a save. */
export async function admitAddress(originalUrl: string, markSafe: boolean, { rpc }: Dependencies) {
  const url = requireUrl(originalUrl);
  const rules = assessUrl(url);
  const cached = rules.isSafe ? await rpc<Cached | null>('get_cached_url_check', { p_url: rules.url }) : null;

  const isOverride = markSafe && failsOnlyByWord(rules);
  const result = cached?.result ?? rules;
  const refusal = whyNotAdmitted(result);
  if (refusal && !isOverride) throw new HttpError(422, 'unsafe_url', `${refusal} ${result.reason}`);
  return {
    url,
    check: { originalUrl, rules, isOverride, live: cached?.result, checkedAt: cached?.checkedAt },
  };
}
