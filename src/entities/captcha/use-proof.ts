import { useForm } from 'react-hook-form';
import type { CaptchaMutation, Notice } from '#data/captcha/use-captcha-mutation.ts';
import { errorToast } from '#lib/toast.ts';

/** The captcha's answer, for a `CaptchaField`, and a way to send a draft with it. */
export function useProof<Draft>({ challenge, unanswered, mutate }: CaptchaMutation<Draft>) {
  const proof = useForm({ defaultValues: { captcha: '', referred_by: '' } });

  function send(draft: Draft, onSuccess: (notice: Notice | undefined) => unknown) {
    const { captcha, referred_by: honeypot } = proof.getValues();
    if (!challenge.isSuccess || captcha === '') return errorToast(...unanswered);
    mutate(
      { ...draft, captchaId: challenge.data.id, captchaAnswer: Number(captcha), honeypot },
      { onSuccess, onSettled: () => proof.setValue('captcha', '') },
    );
  }

  return { field: { challenge, proof }, send };
}
