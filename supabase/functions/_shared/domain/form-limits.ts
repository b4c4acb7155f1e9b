import { TOOL_LIMITS } from './tool-fields.ts';

/** Lengths in characters. `contact_messages` and `tool_submissions` check the same maximums. */
export const MESSAGE_LIMITS = { name: 100, email: 254, message: 5000 } as const;

export const SUBMISSION_LIMITS = {
  name: TOOL_LIMITS.name,
  url: TOOL_LIMITS.url,
  description: TOOL_LIMITS.description,
  email: MESSAGE_LIMITS.email,
  shortestDescription: 50,
} as const;

export const MAX_CAPTCHA_DIGITS = 3;

/** Counted as Postgres counts, so that an emoji is one character. */
export const characterCount = (text: string) => Array.from(text.trim()).length;

/** For a field that takes any length, so that a long paste is not cut. */
export function lengthFault(subject: string, text: string, most: number) {
  const [count, limit] = [characterCount(text), most].map((number) => number.toLocaleString('en-US'));
  return characterCount(text) > most
    ? `The ${subject} has ${count} characters, and at most ${limit} fit.`
    : undefined;
}

export const FORM_TEXTS = {
  missing: 'Please fill in all required fields.',
  tooShort: `Please provide a more detailed description (minimum ${SUBMISSION_LIMITS.shortestDescription} characters).`,
  unsafe: 'Please provide a safe, official website URL.',
  captchaWrong: 'Please solve the math problem correctly.',
  captchaExpired: 'The math problem has expired. Please solve the new one.',
  rateLimited: 'Too many requests. Please try again later.',
} as const;
