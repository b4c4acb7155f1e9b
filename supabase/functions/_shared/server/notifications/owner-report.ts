import * as v from 'valibot';
import { NOTICE_KINDS, type NoticeKind } from '../../domain/notifications.ts';
import type { MailSite, MailTemplate } from './mail-template.ts';

const NOUNS: Record<NoticeKind, string> = {
  finding: 'urgent finding',
  submission: 'submission',
  message: 'message',
  review: 'review',
  correction: 'correction',
  claim: 'claim',
};

/** What `private.gather_notices` writes. */
const Gathered = v.object({
  counts: v.record(v.picklist(NOTICE_KINDS), v.number()),
  items: v.array(
    v.object({
      kind: v.picklist(NOTICE_KINDS),
      summary: v.string(),
      detail: v.string(),
      path: v.string(),
      at: v.string(),
    }),
  ),
});

/** What the owner is told, on any channel. Only the items hold visitors' words. */
export interface OwnerReport {
  event: 'notices' | 'test';
  headline: string;
  counts: Partial<Record<NoticeKind, number>>;
  /** The first of `total`. */
  items: { kind: NoticeKind; summary: string; detail: string; url: string; at: string }[];
  total: number;
  url: string;
}

export function reportOf(data: unknown, site: MailSite): OwnerReport {
  const { counts, items } = v.parse(Gathered, data);
  const parts = NOTICE_KINDS.flatMap((kind) => {
    const count = counts[kind];
    return count ? [`${count} ${NOUNS[kind]}${count === 1 ? '' : 's'}`] : [];
  });
  const paths = new Set(items.map(({ path }) => path));
  return {
    event: 'notices',
    headline: `New on ${site.name}: ${parts.join(', ')}`,
    counts,
    items: items.map(({ path, ...item }) => ({ ...item, url: site.url + path })),
    total: Object.values(counts).reduce((sum, count) => sum + count, 0),
    url: site.url + (paths.size === 1 ? [...paths].join() : '/admin'),
  };
}

export const testReport = (site: MailSite): OwnerReport => ({
  event: 'test',
  headline: `A test from ${site.name}`,
  counts: {},
  items: [],
  total: 0,
  url: `${site.url}/admin?tab=notifications`,
});

export function titleOf({ kind, summary }: OwnerReport['items'][number]) {
  return `${NOUNS[kind].charAt(0).toUpperCase()}${NOUNS[kind].slice(1)}: ${summary}`;
}

export const moreThan = (shown: number, { total }: OwnerReport) =>
  total > shown ? [`And ${total - shown} more.`] : [];

export const OWNER_MAILS = {
  notices(data, site) {
    const report = reportOf(data, site);
    const items = report.items.map((item) =>
      [titleOf(item), item.detail && `> ${item.detail}`, item.url].filter(Boolean).join('\n'),
    );
    const footer = `-- \nChoose what ${site.name} tells you, and when: ${site.url}/admin?tab=notifications`;
    return {
      subject: report.headline,
      text: [...items, ...moreThan(items.length, report), footer].join('\n\n'),
    };
  },
  test(_data, site) {
    const { headline, url } = testReport(site);
    return { subject: headline, text: `Mail from ${site.name} reaches this address.\n\n${url}` };
  },
} satisfies Record<string, MailTemplate>;
