import type { JobName } from '#domain/jobs.ts';
import { plural } from '#lib/format.ts';

export const JOB_TEXTS: Record<JobName, { title: string; does: string; did: (count: number) => string }> = {
  housekeeping: {
    title: 'Housekeeping',
    does: 'Ends lapsed verdicts, and clears old trash, logs and counts.',
    did: (count) => `${plural(count, 'item')} cleared`,
  },
  links: {
    title: 'Link checks',
    does: 'Visits each tool’s site every six days, and renews its verdict.',
    did: (count) => `${plural(count, 'link')} checked`,
  },
  notifications: {
    title: 'Notifications',
    does: 'Sends the mail and webhooks that wait in the outbox.',
    did: (count) => `${plural(count, 'notification')} sent`,
  },
  sites: {
    title: 'Site reading',
    does: 'Reads each tool’s pages for what its listing lacks, and confirms its facts every week.',
    did: (count) => `${plural(count, 'site')} visited`,
  },
};
