export interface MailSite {
  name: string;
  /** With no closing slash. */
  url: string;
}

/** Plain text only, so nothing in it can be markup. */
export interface MailWords {
  subject: string;
  text: string;
}

/** `data` is what `private.queue_mail` was given. A template that throws fails its mail, and no other. */
export type MailTemplate = (data: unknown, site: MailSite) => MailWords;
