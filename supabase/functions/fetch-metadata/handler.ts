import * as v from 'valibot';
import { cleanUrl } from '../_shared/domain/address/clean-url.ts';
import { storable } from '../_shared/domain/storable-text.ts';
import { TOOL_LIMITS } from '../_shared/domain/tool-fields.ts';
import type { Dependencies } from '../_shared/server/dependencies.ts';
import { HttpError, postHandler, readJson } from '../_shared/server/http.ts';
import { guardedFetch } from '../_shared/server/net/guarded-fetch.ts';
import { readToolPage } from '../_shared/server/pages/read-tool-page.ts';
import { requireAdmin } from '../_shared/server/require-admin.ts';

const Body = v.object({ url: v.pipe(v.string(), v.maxLength(TOOL_LIMITS.url), storable) });

const unreadable = (message: string) => new HttpError(422, 'unreadable', message);

export function createHandler(dependencies: Dependencies) {
  return postHandler(async (request) => {
    await requireAdmin(request, dependencies);
    const cleaned = cleanUrl((await readJson(request, Body)).url);
    if (!cleaned.ok) throw new HttpError(422, 'invalid_url', cleaned.message);

    const page = await guardedFetch(cleaned.url, { network: dependencies.network });
    if (!page.ok) throw unreadable(page.message);
    const { name, description, icon, problem } = readToolPage(page);
    if (problem) throw unreadable(problem);
    return { name: name ?? '', description: description ?? '', logo: icon ?? '' };
  });
}
