import * as v from 'valibot';
import { storable } from '../_shared/domain/storable-text.ts';
import { TOOL_LIMITS } from '../_shared/domain/tool-fields.ts';
import type { Dependencies } from '../_shared/server/dependencies.ts';
import { HttpError, postHandler, readJson } from '../_shared/server/http.ts';
import { guardedFetch } from '../_shared/server/net/guarded-fetch.ts';
import { readToolPage } from '../_shared/server/pages/read-tool-page.ts';
import { requireAdmin } from '../_shared/server/require-admin.ts';
import { requireUrl } from '../_shared/server/require-url.ts';

const Body = v.object({ url: v.pipe(v.string(), v.maxLength(TOOL_LIMITS.url), storable) });

const unreadable = (message: string) => new HttpError(422, 'unreadable', message);

export function createHandler(dependencies: Dependencies) {
  return postHandler(async (request) => {
    await requireAdmin(request, dependencies);
    const url = requireUrl((await readJson(request, Body)).url);

    const page = await guardedFetch(url, { network: dependencies.network });
    if (!page.ok) throw unreadable(page.message);
    const { name, description, icon, problem } = readToolPage(page);
    if (problem) throw unreadable(problem);
    return { name: name ?? '', description: description ?? '', logo: icon ?? '' };
  });
}
