import * as v from 'valibot';
import { storable } from '../_shared/domain/storable-text.ts';
import { isCountedPath, storedPath } from '../_shared/domain/visit-paths.ts';
import { clientAddress, rateLimited } from '../_shared/server/client-address.ts';
import type { Dependencies } from '../_shared/server/dependencies.ts';
import { postHandler, readJson } from '../_shared/server/http.ts';
import { countryOf } from './country.ts';
import { countedPage, referringSite } from './traffic.ts';

const MAX_GIVEN_PATH = 2048;
const MAX_TIME_ZONE = 64;
const MAX_HOST = 253;

const Visit = v.object({
  path: v.pipe(
    v.string(),
    v.maxLength(MAX_GIVEN_PATH),
    v.regex(/^\/[!-~]*$/, 'Expected a percent-encoded path that starts with /.'),
  ),
  sessionId: v.pipe(v.string(), v.uuid()),
  timeZone: v.optional(v.pipe(v.string(), v.maxLength(MAX_TIME_ZONE), storable)),
  referrer: v.optional(v.pipe(v.string(), v.maxLength(MAX_HOST), storable)),
});

export function createHandler(dependencies: Dependencies) {
  return postHandler(async (request) => {
    const { path, sessionId, timeZone, referrer } = await readJson(request, Visit);
    if (!isCountedPath(path)) return { ok: true };

    const { ok } = await dependencies.rpc<{ ok: boolean }>('record_visit', {
      p_session_id: sessionId,
      // A query can hold what someone searched for.
      p_path: storedPath(path),
      p_country_code: countryOf(request, timeZone),
      p_address: clientAddress(request, dependencies),
      p_page: countedPage(path),
      p_referrer: referringSite(referrer),
    });
    if (!ok) throw rateLimited();
    return { ok };
  });
}
