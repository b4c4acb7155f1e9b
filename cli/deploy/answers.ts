import { MAIL_VARIABLES } from '#domain/notifications.ts';
import { UserError } from '#domain/user-error.ts';
import { isLoopback } from '../../build/hostnames.ts';
import { readSettings } from '../../build/settings.ts';
import { readRecord, type LiveRecord } from './live-record.ts';
import type { Session } from './session.ts';

const PROJECT =
  /^(?:https:\/\/(?:supabase\.com\/dashboard\/project\/)?)?([a-z]{20})(?:\.supabase\.co)?(?:\/.*)?$/;
const FUNCTION_SECRETS = [
  'GOOGLE_SAFE_BROWSING_KEY',
  'GOOGLE_WEB_RISK_KEY',
  'URLHAUS_AUTH_KEY',
  'TOOLATLAS_MODEL_URL',
  'TOOLATLAS_MODEL',
  'TOOLATLAS_MODEL_KEY',
  'TOOLATLAS_MODEL_TOKENS',
  // The sender of mail, until the owner names the site in the admin area.
  'TOOLATLAS_SITE_NAME',
  ...MAIL_VARIABLES,
];

export interface Flags {
  dryRun?: boolean;
  project?: string;
  siteUrl?: string;
  catalogue?: LiveRecord['catalogue'];
  email?: string;
  name?: string;
  /** False after `--no-site`. */
  site?: boolean;
  takeOver?: boolean;
}

function checked(value: string | undefined, pattern: RegExp, rule: string) {
  if (value && !pattern.test(value)) throw new UserError(`${rule}, not "${value}".`);
  return value || undefined;
}

function readOrigin({ isOffline }: Session, value: string | undefined, label: string) {
  if (!value) return undefined;
  const { origin, href } = URL.canParse(value) ? new URL(value) : { origin: '', href: '' };
  const isPublic = origin.startsWith('https://') && !isLoopback(origin);
  if (href === `${origin}/` && (isPublic || (isOffline && isLoopback(origin)))) return origin;
  throw new UserError(`${label} must be a public https:// address with no path, not "${value}".`);
}

export type Answers = ReturnType<typeof readAnswers>;

/** What is known without asking anyone: from the flags, else the settings, else the last deploy. */
export function readAnswers(session: Session, flags: Flags) {
  const { env } = session;
  const { site, dataFolder } = readSettings(env);
  const last = readRecord(session.folder);
  checked(flags.project, PROJECT, "--project must be the project's address or its id of 20 letters");
  // A deploy by hand left its project in `.env`.
  const project = PROJECT.exec(flags.project ?? last?.project ?? site.supabaseUrl)?.[1];
  // Another project's address and Worker would turn this one's Auth and pages to that site.
  const ofProject = last?.project === project ? last : undefined;
  const given = (name: string) => env[name]?.trim() || undefined;
  if (flags.siteUrl && site.siteUrl && flags.siteUrl.replace(/\/$/, '') !== site.siteUrl) {
    throw new UserError(
      `--site-url differs from TOOLATLAS_SITE_URL, ${site.siteUrl}, which the next run would use.`,
    );
  }

  return {
    project,
    isRepeat: ofProject !== undefined,
    projectUrl: readOrigin(
      session,
      given('TOOLATLAS_PROJECT_URL') ?? ofProject?.projectUrl,
      'TOOLATLAS_PROJECT_URL',
    ),
    siteUrl: readOrigin(session, flags.siteUrl ?? (site.siteUrl || ofProject?.siteUrl), "The site's address"),
    catalogue: flags.catalogue ?? ofProject?.catalogue,
    dataFolder,
    email: flags.email ?? given('OWNER_EMAIL'),
    hasWorker: flags.site ?? last?.worker !== null,
    account: checked(
      given('CLOUDFLARE_ACCOUNT_ID') ?? last?.worker?.account,
      /^[\da-f]{32}$/,
      'CLOUDFLARE_ACCOUNT_ID must be 32 hexadecimal digits',
    ),
    workerName: checked(
      flags.name ?? ofProject?.worker?.name,
      /^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/,
      '--name must be at most 63 small letters, digits and inner hyphens',
    ),
    mayTakeOver: flags.takeOver ?? false,
    addressHeader: checked(
      given('TOOLATLAS_ADDRESS_HEADER')?.toLowerCase(),
      /^[a-z\d-]+$/,
      "TOOLATLAS_ADDRESS_HEADER must be a header's name",
    ),
    functionSecrets: FUNCTION_SECRETS.flatMap((name) => {
      const value = given(name);
      return value ? [{ name, value }] : [];
    }),
  };
}
