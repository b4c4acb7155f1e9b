import * as v from 'valibot';
import { cleanUrl } from '../_shared/domain/address/clean-url.ts';
import { assessUrl } from '../_shared/domain/safety/assess-url.ts';
import { text } from '../_shared/domain/tool-draft.ts';
import { TOOL_LIMITS } from '../_shared/domain/tool-fields.ts';
import { enforceRateLimit } from '../_shared/server/client-address.ts';
import type { Dependencies } from '../_shared/server/dependencies.ts';
import { HttpError, postHandler, readJson } from '../_shared/server/http.ts';
import { guardedFetch } from '../_shared/server/net/guarded-fetch.ts';
import { readToolPage } from '../_shared/server/pages/read-tool-page.ts';

const Body = v.object({ url: text(TOOL_LIMITS.url) });

/** The one reply to every failure, so that a stranger learns nothing of what this server can reach. */
const NOTHING = { name: '', description: '' };

const passesRules = (url: URL) => assessUrl(url.href).isSafe;

/** For the Submit Tool form. It is no proxy: it sends no query, and hands back two short texts. */
export function createHandler(dependencies: Dependencies) {
  return postHandler(async (request) => {
    const cleaned = cleanUrl((await readJson(request, Body)).url);
    if (!cleaned.ok) throw new HttpError(422, 'invalid_url', cleaned.message);
    const url = new URL(cleaned.url);
    // Without its query it may be another page, such as a store's front.
    if (url.search || !passesRules(url)) return NOTHING;
    await enforceRateLimit('describe_site', request, dependencies);

    const page = await guardedFetch(url.href, { network: dependencies.network, shouldFollow: passesRules });
    if (!page.ok) return NOTHING;
    const { name, description, problem } = readToolPage(page);
    return problem ? NOTHING : { name: name ?? '', description: description ?? '' };
  });
}
