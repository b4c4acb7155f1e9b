import * as v from 'valibot';
import { characterCount, FORM_TEXTS, SUBMISSION_LIMITS } from '../_shared/domain/form-limits.ts';
import { OptionalEmail } from '../_shared/domain/makers/email.ts';
import { statusPath } from '../_shared/domain/makers/links.ts';
import { assessUrl } from '../_shared/domain/safety/assess-url.ts';
import { text } from '../_shared/domain/tool-draft.ts';
import { type FormReply, Proof, proofArguments, unlessRefused } from '../_shared/server/captcha-proof.ts';
import { clientAddress } from '../_shared/server/client-address.ts';
import type { Dependencies } from '../_shared/server/dependencies.ts';
import { checked, postHandler, readJson } from '../_shared/server/http.ts';
import { canSendMail } from '../_shared/server/notifications/can-send-mail.ts';
import { sendSoon } from '../_shared/server/notifications/send-soon.ts';
import { requireUrl } from '../_shared/server/require-url.ts';

const required = (longest: number) => v.pipe(text(longest), v.nonEmpty(FORM_TEXTS.missing));

/** With `asks`, the reply only says whether an outcome can be mailed. */
const Body = v.looseObject({ asks: v.optional(v.literal('mail')) });

const Submission = v.object({
  name: required(SUBMISSION_LIMITS.name),
  url: required(SUBMISSION_LIMITS.url),
  description: v.pipe(
    required(SUBMISSION_LIMITS.description),
    v.check((value) => characterCount(value) >= SUBMISSION_LIMITS.shortestDescription, FORM_TEXTS.tooShort),
  ),
  email: v.optional(OptionalEmail, null),
  ...Proof.entries,
});

export function createHandler(dependencies: Dependencies) {
  return postHandler(async (request) => {
    const body = await readJson(request, Body);
    if (body.asks) return { canMail: await canSendMail(dependencies) };

    const given = checked(Submission, body);
    const url = requireUrl(given.url);
    const { isSafe, reason } = assessUrl(url);

    const { token, ...stored } = unlessRefused(
      await dependencies.rpc<FormReply<{ token?: string }>>('store_submission', {
        p_name: given.name,
        p_url: url,
        p_description: given.description,
        p_email: given.email,
        p_original_url: given.url,
        p_is_safe: isSafe,
        p_reason: reason,
        p_address: clientAddress(request, dependencies),
        ...proofArguments(given),
      }),
    );
    if (!token) return stored;
    sendSoon(dependencies);
    return { ...stored, statusPath: statusPath(token) };
  });
}
