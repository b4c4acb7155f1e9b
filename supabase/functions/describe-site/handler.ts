import * as v from 'valibot';
import { assessUrl } from '../_shared/domain/safety/assess-url.ts';
import { text } from '../_shared/domain/tool-draft.ts';
import { TOOL_LIMITS } from '../_shared/domain/tool-fields.ts';
import { enforceRateLimit } from '../_shared/server/client-address.ts';
import type { Dependencies } from '../_shared/server/dependencies.ts';
import { postHandler, readJson } from '../_shared/server/http.ts';
import { guardedFetch } from '../_shared/server/net/guarded-fetch.ts';
import { readToolPage } from '../_shared/server/pages/read-tool-page.ts';
import { requireUrl } from '../_shared/server/require-url.ts';

const Body = v.object({ url: text(TOOL_LIMITS.url) });

/** The one reply to every failure, so that a stranger learns nothing of what this server can reach. */
const NOTHING = { name: '', description: '' };

const passesRules = (url: URL) => assessUrl(url.href).isSafe;

/** For the Submit Tool form. It is no proxy: it sends no query, and hands back two short texts. */
export function createHandler(dependencies: Dependencies) {
  return postHandler(async (request) => {
    const url = new URL(requireUrl((await readJson(request, Body)).url));
    // Without its query it may be another page, such as a store's front.
    if (url.search || !passesRules(url)) return NOTHING;
    await enforceRateLimit('describe_site', request, dependencies);

    const page = await guardedFetch(url.href, { network: dependencies.network, shouldFollow: passesRules });
    if (!page.ok) return NOTHING;
    const { name, description, problem } = readToolPage(page);
    return problem ? NOTHING : { name: name ?? '', description: description ?? '' };
  });
}
