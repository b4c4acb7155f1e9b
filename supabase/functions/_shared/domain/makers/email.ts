import * as v from 'valibot';
import { MESSAGE_LIMITS } from '../form-limits.ts';

export const EMAIL_TEXT = 'Please enter a valid email address.';

/** No quotes, comments, `%` or `!`, by which mail could be passed on to another domain. */
const PLAIN_ADDRESS = /^[a-z\d_][a-z\d._'+-]{0,63}@([a-z\d-]+\.)+[a-z][a-z\d-]+$/;

export const Email = v.pipe(
  v.string(),
  v.trim(),
  v.toLowerCase(),
  v.maxLength(MESSAGE_LIMITS.email, EMAIL_TEXT),
  v.regex(PLAIN_ADDRESS, EMAIL_TEXT),
);

/** Blank is none. */
export const OptionalEmail = v.pipe(
  v.nullish(v.string(), ''),
  v.trim(),
  v.transform((email) => email || null),
  v.nullable(Email),
);
