import * as v from 'valibot';
import { makerPath, statusPath } from '../../domain/makers/links.ts';
import type { MailTemplate } from '../notifications/mail-template.ts';

// Anyone can type anyone's address into a form, so these hold nothing else that was typed there.

const Token = v.pipe(v.string(), v.uuid());

const OUTCOMES = {
  listed: ['is listed', 'The tool is now in the directory.'],
  approved: ['was approved', 'The tool was approved. Its page is not public yet.'],
  unlisted: ['was approved', 'The tool was approved, but it is not listed at the moment.'],
  declined: ['was declined', 'We have decided not to list the tool.'],
} as const;

const Outcome = v.object({
  token: Token,
  state: v.picklist(Object.keys(OUTCOMES) as (keyof typeof OUTCOMES)[]),
  /** The owner's words. */
  reason: v.nullish(v.string()),
});

const Claim = v.object({ token: Token, domain: v.string() });

const paragraphs = (...texts: (string | null | undefined)[]) => `${texts.filter(Boolean).join('\n\n')}\n`;

export const MAKER_MAILS: Record<string, MailTemplate> = {
  submission_outcome(data, site) {
    const { token, state, reason } = v.parse(Outcome, data);
    const [verdict, sentence] = OUTCOMES[state];
    return {
      subject: `Your submission to ${site.name} ${verdict}`,
      text: paragraphs(
        `A tool was submitted to ${site.name} with this email address. ${sentence}`,
        reason && `Our note:\n${reason}`,
        `Your private link has the details:\n${site.url}${statusPath(token)}`,
        'If that was not you, ignore this. It is the only mail about this submission.',
      ),
    };
  },

  claim_link(data, site) {
    const { token, domain } = v.parse(Claim, data);
    return {
      subject: `Claim your listing on ${site.name}`,
      text: paragraphs(
        `Someone asked to claim the listing of a tool at ${domain} on ${site.name}, with this email address.`,
        `If that was you, open this link within 24 hours and confirm:\n${site.url}${makerPath(token)}`,
        'If not, ignore this mail and do not pass it on. Nothing happens until someone confirms.',
      ),
    };
  },
};
