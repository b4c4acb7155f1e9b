import * as v from 'valibot';
import { claimTerms } from '../_shared/domain/makers/claim-domain.ts';
import { CLAIM_OBSTACLES, type ClaimTerms } from '../_shared/domain/makers/claim-terms.ts';
import { Email } from '../_shared/domain/makers/email.ts';
import { RowId } from '../_shared/domain/row-id.ts';
import { type FormReply, Proof, proofArguments, unlessRefused } from '../_shared/server/captcha-proof.ts';
import { clientAddress } from '../_shared/server/client-address.ts';
import type { Dependencies } from '../_shared/server/dependencies.ts';
import { checked, HttpError, postHandler, readJson } from '../_shared/server/http.ts';
import { canSendMail } from '../_shared/server/notifications/can-send-mail.ts';
import { sendSoon } from '../_shared/server/notifications/send-soon.ts';

/** With no email, it only asks on what terms the tool can be claimed. */
const Body = v.looseObject({ toolId: RowId, email: v.optional(Email) });

export function createHandler(dependencies: Dependencies) {
  async function termsFor(url: string): Promise<ClaimTerms> {
    const terms = claimTerms(url);
    return 'obstacle' in terms || (await canSendMail(dependencies)) ? terms : { obstacle: 'no_mail' };
  }

  return postHandler(async (request) => {
    const body = await readJson(request, Body);
    const { toolId, email } = body;
    const tool = await dependencies.rpcAsVisitor<{ id: number; url: string }>('get_tool', {
      p_tool_id: toolId,
    });
    const terms = await termsFor(tool.url);
    if (email === undefined) return terms;

    if ('obstacle' in terms) throw new HttpError(409, terms.obstacle, CLAIM_OBSTACLES[terms.obstacle]);
    if (!email.endsWith(`@${terms.domain}`)) {
      throw new HttpError(422, 'wrong_domain', `Use an address that ends in @${terms.domain}.`);
    }
    const stored = unlessRefused(
      await dependencies.rpc<FormReply>('store_claim_request', {
        p_tool_id: tool.id,
        p_email: email,
        p_address: clientAddress(request, dependencies),
        ...proofArguments(checked(Proof, body)),
      }),
    );
    sendSoon(dependencies);
    return stored;
  });
}
