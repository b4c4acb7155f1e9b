import * as v from 'valibot';
import { RowId } from '../_shared/domain/row-id.ts';
import { defaultTags } from '../_shared/domain/site-settings.ts';
import { ToolDraftSchema } from '../_shared/domain/tool-draft.ts';
import type { ToolValues } from '../_shared/domain/tool-fields.ts';
import { keepsAddress } from '../_shared/domain/safety/admission.ts';
import type { Dependencies } from '../_shared/server/dependencies.ts';
import { checked, json, postHandler, readJson } from '../_shared/server/http.ts';
import { sendSoon } from '../_shared/server/notifications/send-soon.ts';
import { readSiteSettings } from '../_shared/server/read-site-settings.ts';
import { requireAdmin } from '../_shared/server/require-admin.ts';
import { admitAddress } from './admit-address.ts';

/** Every field at its longest, in characters of four bytes. */
const MAX_BODY_BYTES = 160 * 1024;

const Body = v.object({
  tool: v.looseObject({}),
  /** For an edit: the tool, and the version of it that the form was opened on. */
  id: v.optional(RowId),
  version: v.optional(v.pipe(v.string(), v.hexadecimal())),
  submissionId: v.optional(v.pipe(v.number(), v.safeInteger())),
  markSafe: v.optional(v.boolean(), false),
  /** An earlier attempt got no answer, so the very same tool is a success and not a duplicate. */
  isRetry: v.optional(v.boolean(), false),
});

/** An edit that leaves out one of the first release's fields clears it. Later fields are kept, since a client may not know them. */
const FIRST_FIELDS = (
  'url name category_id description logo tags detailed_description key_features use_cases pros cons pricing_model ' +
  'open_source has_api platforms pricing company launch_date rating featured sponsored sponsor_starts_on sponsor_ends_on'
).split(' ');

const laterFields = (tool = {}) =>
  Object.fromEntries(Object.entries(tool).filter(([name]) => !FIRST_FIELDS.includes(name)));

type Stored =
  | { ok: true; id: number }
  | { ok: false; code: 'conflict' }
  | { ok: false; code: 'duplicate'; tool: { id: number; name: string } };

export function createHandler(dependencies: Dependencies) {
  const { rpc } = dependencies;
  return postHandler(async (request) => {
    await requireAdmin(request, dependencies);
    const {
      tool: given,
      id,
      version,
      submissionId,
      markSafe,
      isRetry,
    } = await readJson(request, Body, MAX_BODY_BYTES);

    const before = id ? await rpc<{ draft: ToolValues }>('admin_get_tool', { p_id: id }) : undefined;
    const { tool } = checked(v.object({ tool: ToolDraftSchema }), {
      tool: { ...laterFields(before?.draft), ...given },
    });
    const { url, check } = keepsAddress(tool.url, before?.draft.url)
      ? { url: before?.draft.url, check: undefined }
      : await admitAddress(tool.url, markSafe, dependencies);

    // A change to something else does not tag a tool that had no tags.
    const needsTags = tool.tags.length === 0 && before?.draft.tags.length !== 0;
    const tags = needsTags ? defaultTags(await readSiteSettings(dependencies)) : tool.tags;

    const stored = await rpc<Stored>('store_tool', {
      p_draft: { ...tool, url, tags },
      p_check: check,
      p_id: id,
      p_version: version,
      p_submission_id: submissionId,
      p_is_retry: isRetry,
    });
    if (stored.ok && submissionId) sendSoon(dependencies);
    if (stored.ok) return stored;
    const message =
      stored.code === 'duplicate'
        ? `This address is already listed as ${stored.tool.name}.`
        : 'This tool has changed since you opened it.';
    return json({ ...stored, message }, 409);
  });
}
