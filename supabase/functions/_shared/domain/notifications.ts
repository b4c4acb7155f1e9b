import * as v from 'valibot';
import { storable } from './storable-text.ts';

export const CHANNELS = ['mail', 'webhook'] as const;
export type Channel = (typeof CHANNELS)[number];

/** `private.notices` checks the same kinds. The most urgent is first. */
export const NOTICE_KINDS = ['finding', 'submission', 'message', 'review', 'correction', 'claim'] as const;
export type NoticeKind = (typeof NOTICE_KINDS)[number];

export const WEBHOOK_FORMATS = ['slack', 'discord', 'json'] as const;
export type WebhookFormat = (typeof WEBHOOK_FORMATS)[number];

export const SMTP_PORT = 465;
const STARTTLS_PORTS = [25, 587];
const MAX_SETTING = 254;
const MAX_SECRET = 2048;
const PORT_RULE = 'A port is a number from 1 to 65535.';

/** As in `private.queue_mail`: nothing that a header could read as a second address, a name or a comment. */
const BARE_ADDRESS = /^[^\s\p{Cc}@<>(),;:"\\[\]]+@[^\s\p{Cc}@<>(),;:"\\[\]]+$/u;

const setting = v.pipe(
  v.string(),
  v.trim(),
  v.maxLength(MAX_SETTING, `At most ${MAX_SETTING} characters fit.`),
  storable,
);

export const MailAddress = v.pipe(setting, v.regex(BARE_ADDRESS, 'Please enter a valid email address.'));

export const MailServer = v.object({
  host: v.pipe(setting, v.regex(/^[a-z\d]([a-z\d.-]*[a-z\d])?$/i, 'Give a name such as smtp.example.com.')),
  port: v.pipe(
    v.number(PORT_RULE),
    v.check((port) => Number.isInteger(port) && port >= 1 && port <= 65_535, PORT_RULE),
    v.notValues(
      STARTTLS_PORTS,
      `That port starts without TLS. Use the one for SSL/TLS, usually ${SMTP_PORT}.`,
    ),
  ),
  user: setting,
  password: v.pipe(v.string(), v.maxLength(MAX_SECRET, 'That password is too long.'), storable),
  from: MailAddress,
});
export type MailServer = v.InferOutput<typeof MailServer>;

export const WebhookUrl = v.pipe(
  v.string(),
  v.trim(),
  v.maxLength(MAX_SECRET, 'That address is too long.'),
  v.check(
    (url) => /^https:\/\/[^\s/@]+(\/\S*)?$/i.test(url) && URL.canParse(url),
    'Give an address that starts with https://, with no user name.',
  ),
);

/** When, and of what, the owner hears on one channel. */
export const Choices = v.object({
  pace: v.picklist(['at_once', 'daily', 'off']),
  /** In UTC. */
  digestHour: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(23)),
  mutedKinds: v.pipe(v.array(v.picklist(NOTICE_KINDS)), v.maxLength(NOTICE_KINDS.length)),
});
export type Choices = v.InferOutput<typeof Choices>;

export const MailChange = v.object({
  ...Choices.entries,
  channel: v.literal('mail'),
  /** Null is the address with which the owner signs in. */
  recipient: v.nullable(MailAddress),
  /** An empty password keeps the saved one. */
  server: v.nullable(MailServer),
});

export const WebhookChange = v.object({
  ...Choices.entries,
  channel: v.literal('webhook'),
  /** With no `url`, the saved one is kept. */
  target: v.nullable(v.object({ url: v.optional(WebhookUrl), format: v.picklist(WEBHOOK_FORMATS) })),
});

export type ChannelChange = v.InferOutput<typeof MailChange | typeof WebhookChange>;
export type ShownServer = Omit<MailServer, 'password'>;
export type ShownTarget = { host: string; format: WebhookFormat };

/** All that the admin may know of the settings. A `fault` says why a channel that is set up cannot be used. */
export interface NotificationSettings {
  isOffline: boolean;
  mail: Choices & {
    recipient: string | null;
    ownerEmail: string | null;
    server: ShownServer | null;
    isFromEnvironment: boolean;
    fault?: string;
  };
  webhook: Choices & { target: ShownTarget | null; fault?: string };
}

const SERVER_VARIABLES: Record<string, string> = {
  host: 'TOOLATLAS_SMTP_HOST',
  port: 'TOOLATLAS_SMTP_PORT',
  user: 'TOOLATLAS_SMTP_USER',
  password: 'TOOLATLAS_SMTP_PASSWORD',
  from: 'TOOLATLAS_SMTP_FROM',
};
export const MAIL_VARIABLES = Object.values(SERVER_VARIABLES);

/** The mail server that the environment names, or what is wrong with it. Empty if it names none. */
export function mailServerIn(env: Record<string, string | undefined>): {
  server?: MailServer;
  fault?: string;
} {
  if (!env.TOOLATLAS_SMTP_HOST?.trim()) return {};
  const user = env.TOOLATLAS_SMTP_USER ?? '';
  const { success, output, issues } = v.safeParse(MailServer, {
    host: env.TOOLATLAS_SMTP_HOST,
    port: Number(env.TOOLATLAS_SMTP_PORT || SMTP_PORT),
    user,
    password: env.TOOLATLAS_SMTP_PASSWORD ?? '',
    from: env.TOOLATLAS_SMTP_FROM || user,
  });
  if (success) return { server: output };
  return { fault: `${SERVER_VARIABLES[v.getDotPath(issues[0]) ?? '']}: ${issues[0].message}` };
}
