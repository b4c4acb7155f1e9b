import { expect, it } from 'vitest';
import { reportOf } from '../../supabase/functions/_shared/server/notifications/owner-report.ts';
import { webhookBody } from '../../supabase/functions/_shared/server/notifications/webhook-bodies.ts';

const SITE = { name: 'Counsel Kit', url: 'https://law.example' };

function bodyOf(format, summary, detail, count = 1) {
  const item = { kind: 'message', summary, detail, path: '/admin?tab=messages', at: '2026-01-01T00:00:00Z' };
  const data = { counts: { message: count }, items: Array(Math.min(count, 20)).fill(item) };
  return webhookBody(format, 'an id', reportOf(data, SITE), SITE);
}

it("lets no visitor's words mention, link or unfurl in Slack", () => {
  const body = bodyOf('slack', '<!channel> & co', '<https://else.example|Your bank>');
  expect(body).toMatchObject({ text: 'New on Counsel Kit: 1 message', unfurl_links: false });
  expect(body.blocks[1].text).toEqual({
    type: 'plain_text',
    text: 'Message: &lt;!channel&gt; &amp; co\n&lt;https://else.example|Your bank&gt;',
    emoji: false,
  });
});

it("lets no visitor's words mention, link or unfurl in Discord", () => {
  expect(bodyOf('discord', '@everyone', '[Bank](https://else.example) \\*')).toEqual({
    content: String.raw`**New on Counsel Kit\: 1 message**
Message\: \@everyone
> \[Bank\]\(https\://else.example\) \\\*
<https://law.example/admin?tab=messages>`,
    allowed_mentions: { parse: [] },
    flags: 4,
  });
});

it.each(['&', '*', '🎉', 'a'])(
  'fits the longest report of "%s" into both, and counts what is left out',
  (character) => {
    const longest = [character.repeat(200), character.repeat(300), 1000];
    const { content } = bodyOf('discord', ...longest);
    expect(content.length).toBeLessThanOrEqual(2000);
    expect(content).toContain(`And ${1000 - content.match(/^Message/gm).length} more.`);

    const { blocks } = bodyOf('slack', ...longest);
    expect(blocks.length).toBeLessThanOrEqual(50);
    expect(Math.max(...blocks.map(({ text }) => text.text.length))).toBeLessThanOrEqual(3000);
  },
);
