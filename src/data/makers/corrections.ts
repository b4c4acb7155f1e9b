import { useQueryClient } from '@tanstack/react-query';
import type { Correctable } from '#domain/makers/corrections.ts';
import type { Subject, SubjectValues } from '#domain/site-reading.ts';
import { toast } from '#lib/toast.ts';
import { callFunction } from '../call-function.ts';
import { useCaptchaMutation } from '../captcha/use-captcha-mutation.ts';
import { useSingleMutation } from '../use-single-mutation.ts';
import { CLAIM_KEY } from './claims.ts';

export interface Correction {
  subject: Correctable;
  value: SubjectValues[Subject];
  sourceUrl: string | null;
  quote: string;
}

const AWAITS_REVIEW = 'The listing changes if the site’s owner accepts it.';

export const useSuggestCorrection = (toolId: number) =>
  useCaptchaMutation<Correction>({
    async send(input) {
      await callFunction('suggest-correction', { toolId, ...input });
      return ['Correction sent', `Thank you. ${AWAITS_REVIEW}`];
    },
    failureTitle: 'The correction was not sent',
  });

export function useSendMakerChange(toolId: number, key: string) {
  const queryClient = useQueryClient();
  return useSingleMutation({
    mutationFn: (change: Correction) => callFunction('suggest-correction', { toolId, key, ...change }),
    onSuccess: () => toast({ title: 'Sent for review', description: AWAITS_REVIEW }),
    onSettled: () => queryClient.invalidateQueries({ queryKey: CLAIM_KEY }),
  });
}
