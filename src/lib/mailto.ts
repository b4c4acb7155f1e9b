/** Encoded, so that an address cannot add a `?bcc=` or a body to the mail. */
export const mailto = (email: string) => `mailto:${email.split('@').map(encodeURIComponent).join('@')}`;
