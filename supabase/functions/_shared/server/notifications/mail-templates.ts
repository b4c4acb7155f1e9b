import { MAKER_MAILS } from '../makers/maker-mails.ts';
import type { MailTemplate } from './mail-template.ts';

/** By the kind that `private.queue_mail` was given. None may hold words that a visitor typed. */
export const MAIL_TEMPLATES: Record<string, MailTemplate> = { ...MAKER_MAILS };
