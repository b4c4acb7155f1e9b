import { MAKER_MAILS } from '../makers/maker-mails.ts';
import type { MailTemplate } from './mail-template.ts';
import { OWNER_MAILS } from './owner-report.ts';

/** By the kind that `private.queue_mail` was given. Only those to the owner may hold words that a visitor typed. */
export const MAIL_TEMPLATES: Record<string, MailTemplate> = { ...MAKER_MAILS, ...OWNER_MAILS };
