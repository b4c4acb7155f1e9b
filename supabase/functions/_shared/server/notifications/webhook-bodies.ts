import type { WebhookFormat } from '../../domain/notifications.ts';
import type { MailSite } from './mail-template.ts';
import { moreThan, type OwnerReport, titleOf } from './owner-report.ts';

const DISCORD = { longestContent: 2000, roomForCount: 30, suppressEmbeds: 4 };

/** Slack reads `<…>` as a link or a mention. */
const forSlack = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** Discord reads Markdown, `<…>` and `:emoji:`; an address with its colon escaped is not linked either. */
const forDiscord = (text: string) => text.replace(/[\\*_~`|<>[\]()#@:-]/g, '\\$&');

/** At most 20 items of 500 characters: within Slack's 50 blocks, and its 3,000 characters for each. */
function slackBody(report: OwnerReport) {
  const texts = [
    report.headline,
    ...report.items.map((item) => [titleOf(item), item.detail].filter(Boolean).join('\n')),
    ...moreThan(report.items.length, report),
  ];
  return {
    text: forSlack(report.headline),
    mrkdwn: false,
    unfurl_links: false,
    unfurl_media: false,
    blocks: [
      ...texts.map((text) => ({ type: 'plain_text', text: forSlack(text), emoji: false })),
      { type: 'mrkdwn', text: `<${forSlack(report.url)}|Open the admin area>`, verbatim: true },
    ].map((text) => ({ type: 'section', text })),
  };
}

function discordBody(report: OwnerReport) {
  const head = `**${forDiscord(report.headline)}**`;
  const link = `<${report.url}>`;
  let room = DISCORD.longestContent - DISCORD.roomForCount - head.length - link.length;
  const items: string[] = [];
  for (const item of report.items) {
    const text = forDiscord(titleOf(item)) + (item.detail && `\n> ${forDiscord(item.detail)}`);
    room -= text.length + 1;
    if (room < 0) break;
    items.push(text);
  }
  return {
    content: [head, ...items, ...moreThan(items.length, report), link].join('\n'),
    allowed_mentions: { parse: [] },
    flags: DISCORD.suppressEmbeds,
  };
}

export function webhookBody(format: WebhookFormat, id: string, report: OwnerReport, { name, url }: MailSite) {
  if (format === 'slack') return slackBody(report);
  if (format === 'discord') return discordBody(report);
  return { id, site: { name, url }, ...report };
}
