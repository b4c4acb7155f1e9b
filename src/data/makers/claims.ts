import { queryOptions, useQueryClient } from '@tanstack/react-query';
import type { ClaimTerms } from '#domain/makers/claim-terms.ts';
import type { Correctable } from '#domain/makers/corrections.ts';
import type { SubjectValues } from '#domain/site-reading.ts';
import { randomUuid } from '#lib/random-uuid.ts';
import { callFunction } from '../call-function.ts';
import { useCaptchaMutation } from '../captcha/use-captcha-mutation.ts';
import { rpc } from '../rest-client.ts';
import type { ToolDetail } from '../tools/types.ts';
import { useSingleMutation } from '../use-single-mutation.ts';
import { keepClaim, ownClaims } from './own-links.ts';
import { openLink } from './private-link.ts';

export interface MakerChange {
  id: number;
  subject: Correctable;
  value: SubjectValues[Correctable];
  status: 'open' | 'accepted' | 'skipped';
  is_edited: boolean;
  sent_on: string;
}

export interface Claim {
  /** The mailed token until it is confirmed, and then the key. */
  secret: string;
  is_confirmed: boolean;
  email: string;
  expires_at: string;
  tool: Omit<ToolDetail, 'related'>;
  changes: MakerChange[];
}

export const CLAIM_KEY = ['claim'];

export const claimTermsQuery = (toolId: number) =>
  queryOptions({
    queryKey: ['claim-terms', toolId],
    queryFn: ({ signal }) => callFunction<ClaimTerms>('claim-listing', { toolId }, { signal }),
  });

export const useRequestClaim = (toolId: number) =>
  useCaptchaMutation<{ email: string }>({
    send: (input) => callFunction('claim-listing', { toolId, ...input }).then(() => undefined),
    failureTitle: 'No link was sent',
  });

const keyFor = (token: string) => ownClaims.get().find((each) => each.token === token)?.key;

export const claimQuery = (inLink: string) =>
  queryOptions({
    queryKey: [...CLAIM_KEY, inLink],
    async queryFn({ signal }): Promise<Claim | null> {
      for (const secret of [keyFor(inLink) ?? [], inLink].flat()) {
        const claim = await openLink(secret, () =>
          rpc<Omit<Claim, 'secret'>>('get_claim', { p_secret: secret }, { signal }),
        );
        if (claim) return { ...claim, secret };
      }
      return null;
    },
    staleTime: 0,
    refetchOnWindowFocus: true,
  });

export function useConfirmClaim() {
  const queryClient = useQueryClient();
  return useSingleMutation({
    async mutationFn({ secret: token, tool }: Claim) {
      // Kept before it is sent: after a lost reply, it is the only way in.
      if (!keyFor(token)) keepClaim({ toolId: tool.id, token, key: randomUuid() });
      await rpc('confirm_claim', { p_token: token, p_key: keyFor(token) ?? null });
    },
    onSettled: () => queryClient.invalidateQueries({ queryKey: CLAIM_KEY }),
  });
}
