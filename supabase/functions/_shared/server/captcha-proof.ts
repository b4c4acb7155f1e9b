import * as v from 'valibot';
import { FORM_TEXTS, MAX_CAPTCHA_DIGITS } from '../domain/form-limits.ts';
import { storable } from '../domain/storable-text.ts';
import { HttpError } from './http.ts';

const MAX_HONEYPOT = 2048;

const REFUSALS = {
  rate_limited: [429, FORM_TEXTS.rateLimited],
  crowded: [429, 'Several suggestions about this are waiting already. Please try again later.'],
  captcha_wrong: [422, FORM_TEXTS.captchaWrong],
  captcha_expired: [422, FORM_TEXTS.captchaExpired],
  unsafe_url: [422, FORM_TEXTS.unsafe],
} as const;

/** What a form sends to show that a person filled it in. */
export const Proof = v.object({
  captchaId: v.pipe(v.string(), v.uuid()),
  captchaAnswer: v.pipe(v.number(), v.integer(), v.minValue(0), v.ltValue(10 ** MAX_CAPTCHA_DIGITS)),
  honeypot: v.optional(v.pipe(v.string(), v.maxLength(MAX_HONEYPOT), storable)),
});

export const proofArguments = ({ captchaId, captchaAnswer, honeypot }: v.InferOutput<typeof Proof>) => ({
  p_captcha_id: captchaId,
  p_captcha_answer: captchaAnswer,
  p_honeypot: honeypot ? 'filled' : '',
});

export type FormReply<Stored = object> = ({ ok: true } & Stored) | { ok: false; code: keyof typeof REFUSALS };

export function unlessRefused<Stored>(reply: FormReply<Stored>) {
  if (reply.ok) return reply;
  const [status, message] = REFUSALS[reply.code];
  throw new HttpError(status, reply.code, message);
}
