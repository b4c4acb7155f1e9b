import * as v from 'valibot';
import {
  CORRECTABLE,
  isFact,
  NO_SOURCE_TEXT,
  Quote,
  SourceUrl,
  valueSchema,
} from '../_shared/domain/makers/corrections.ts';
import { RowId } from '../_shared/domain/row-id.ts';
import { assessUrl } from '../_shared/domain/safety/assess-url.ts';
import { type FormReply, Proof, proofArguments, unlessRefused } from '../_shared/server/captcha-proof.ts';
import { clientAddress } from '../_shared/server/client-address.ts';
import type { Dependencies } from '../_shared/server/dependencies.ts';
import { checked, HttpError, postHandler, readJson } from '../_shared/server/http.ts';
import { sendSoon } from '../_shared/server/notifications/send-soon.ts';

const Body = v.looseObject({
  toolId: RowId,
  subject: v.picklist(CORRECTABLE),
  sourceUrl: v.optional(SourceUrl, null),
  quote: v.optional(Quote, ''),
  /** A maker's. It takes the place of the captcha, and of the source. */
  key: v.optional(v.pipe(v.string(), v.uuid())),
});

export function createHandler(dependencies: Dependencies) {
  return postHandler(async (request) => {
    const body = await readJson(request, Body);
    const { toolId, subject, sourceUrl, quote, key } = body;
    const { value } = checked(v.object({ value: valueSchema(subject) }), body);
    if (!sourceUrl && (!key || quote)) throw new HttpError(422, 'no_source', NO_SOURCE_TEXT);
    // The owner will open it.
    if (sourceUrl && !assessUrl(sourceUrl).isSafe) {
      throw new HttpError(
        422,
        'unsafe_source',
        'The source failed our safety rules. Give the page’s own address.',
      );
    }

    const stored = unlessRefused(
      await dependencies.rpc<FormReply>('store_suggestion', {
        p_tool_id: toolId,
        p_subject: subject,
        p_change: { value },
        p_source_url: sourceUrl,
        p_quote: isFact(subject) ? quote : null,
        p_address: clientAddress(request, dependencies),
        ...(key ? { p_key: key } : proofArguments(checked(Proof, body))),
      }),
    );
    sendSoon(dependencies);
    return stored;
  });
}
