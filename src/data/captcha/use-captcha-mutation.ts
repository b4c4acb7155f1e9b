import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useId } from 'react';
import { FORM_TEXTS } from '#domain/form-limits.ts';
import { errorToast, toast } from '#lib/toast.ts';
import { ApiError, isTransient } from '../api-error.ts';
import { rpc } from '../rest-client.ts';
import { useSingleMutation } from '../use-single-mutation.ts';

const RETRY_EVERY_MS = 10_000;

export type Notice = readonly [title: string, description: string];

/** What a form sends to show that a person filled it in. */
interface Proof {
  captchaId: string;
  captchaAnswer: number;
  honeypot: string;
}

const CAPTCHA_REFUSALS = {
  captcha_wrong: ['Incorrect Captcha', FORM_TEXTS.captchaWrong],
  captcha_expired: ['Captcha Expired', FORM_TEXTS.captchaExpired],
} as const;

interface Options<Draft> {
  /** Resolves to the success toast, or to nothing if the form should stay as it is. */
  send: (input: Draft & Proof) => Promise<Notice | undefined>;
  failureTitle: string;
  /** By the server's code, over those of the captcha. */
  refusals?: Record<string, Notice>;
}

/** A visitor's write that needs a captcha. Every try brings a new one. */
export function useCaptchaMutation<Draft>({ send, failureTitle, refusals }: Options<Draft>) {
  const queryClient = useQueryClient();
  const notices: Record<string, Notice> & { captcha_wrong: Notice } = { ...CAPTCHA_REFUSALS, ...refusals };
  // A captcha serves one form once, so it is neither shared nor replaced behind the visitor's back.
  const queryKey = ['captcha', useId()];
  const challenge = useQuery({
    queryKey,
    queryFn: () => rpc<{ id: string; first: number; second: number }>('issue_captcha'),
    staleTime: Infinity,
    gcTime: 0,
    refetchInterval: ({ state }) => !state.data && isTransient(state.error) && RETRY_EVERY_MS,
  });

  function explain(error: Error): Notice {
    if (!(error instanceof ApiError) || isTransient(error)) {
      return [failureTitle, 'Something went wrong. Please try again later.'];
    }
    return notices[error.code] ?? [failureTitle, error.message];
  }

  const mutation = useSingleMutation({
    mutationFn: send,
    onSuccess: (notice) => notice && toast({ title: notice[0], description: notice[1] }),
    onError: (error) => errorToast(...explain(error)),
    onSettled: () => void queryClient.resetQueries({ queryKey }),
  });
  /** What to say if the form is sent with no answer to the captcha. */
  const unanswered = challenge.error ? explain(challenge.error) : notices.captcha_wrong;
  return { ...mutation, challenge, unanswered };
}

export type CaptchaMutation<Draft> = ReturnType<typeof useCaptchaMutation<Draft>>;
