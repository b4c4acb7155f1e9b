import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseEnv } from 'node:util';
import type { SiteConfig } from '#config/site-config.ts';
import { mailServerIn } from '#domain/notifications.ts';
import { DEFAULT_SITE_NAME } from '#domain/site-settings.ts';
import { UserError } from '#domain/user-error.ts';

/** The lowest limit of the hosts that the guide names. */
const DEFAULT_MAX_FILES = 15_000;
const DEFAULT_LOGO_TEMPLATE = 'https://www.google.com/s2/favicons?domain={host}&sz=128';

type Environment = Record<string, string | undefined>;

export interface Settings {
  env: Environment;
  /** Unset leaves the choice to the command. */
  port: number | undefined;
  dataFolder: string;
  /** The most files that a build for a static host may have. */
  maxFiles: number;
  /** Whether the backend is a Supabase project rather than the embedded one. */
  isHosted: boolean;
  /** For the embedded backend, `publishableKey` and `demo` are filled in once it is up. */
  site: SiteConfig;
}

/** `.env`, then `.env.local`, then the process's own variables; the later wins. */
export function readEnvironment(folder = process.cwd()): Environment {
  const files = ['.env', '.env.local']
    .map((name) => resolve(folder, name))
    .filter((file) => existsSync(file));
  return Object.assign(
    {},
    ...files.map((file) => parseEnv(readFileSync(file, 'utf8'))),
    process.env,
  ) as Environment;
}

function readAddress(env: Environment, name: string) {
  const value = env[name]?.trim() ?? '';
  if (value && !(/^https?:\/\//.test(value) && URL.canParse(value))) {
    throw new UserError(`${name} must be an address that starts with http:// or https://, not "${value}".`);
  }
  return value.replace(/\/+$/, '');
}

function readPort(value = '') {
  if (value === '') return undefined;
  if (/^\d+$/.test(value) && Number(value) <= 65_535) return Number(value);
  throw new UserError(`PORT must be a number from 0 to 65535, not "${value}".`);
}

function readMaxFiles(value = '') {
  if (value === '') return DEFAULT_MAX_FILES;
  if (/^[1-9]\d*$/.test(value)) return Number(value);
  throw new UserError(`TOOLATLAS_MAX_FILES must be a whole number such as 20000, not "${value}".`);
}

function isSecretKey(key: string) {
  const claims = Buffer.from(key.split('.')[1] ?? '', 'base64url').toString();
  return key.startsWith('sb_secret_') || /"role"\s*:\s*"service_role"/.test(claims);
}

function readBackend(env: Environment) {
  const supabaseUrl = readAddress(env, 'VITE_SUPABASE_URL');
  const publishableKey = (env.VITE_SUPABASE_PUBLISHABLE_KEY || env.VITE_SUPABASE_ANON_KEY || '').trim();
  if (!supabaseUrl !== !publishableKey) {
    const missing = supabaseUrl ? 'VITE_SUPABASE_PUBLISHABLE_KEY' : 'VITE_SUPABASE_URL';
    throw new UserError(
      `${missing} is not set. Set both VITE_SUPABASE_URL and VITE_SUPABASE_PUBLISHABLE_KEY in .env to use a Supabase project, or neither to use the embedded backend.`,
    );
  }
  const leak = Object.keys(env).find(
    (name) => name.startsWith('VITE_') && isSecretKey(env[name]?.trim() ?? ''),
  );
  if (leak) {
    throw new UserError(
      `${leak} holds a secret key, and VITE_ settings reach the browser. Use the publishable key.`,
    );
  }
  return { supabaseUrl, publishableKey };
}

/** Checks every setting once, before anything is started or written. */
export function readSettings(env = readEnvironment(), { demo = false } = {}): Settings {
  const backend = readBackend(env);
  const { fault } = mailServerIn(env);
  if (fault) throw new UserError(fault);
  const offline = env.TOOLATLAS_OFFLINE === '1';
  return {
    env,
    port: readPort(env.PORT),
    dataFolder: resolve(env.TOOLATLAS_DATA || (demo ? '.toolatlas-demo' : '.toolatlas')),
    maxFiles: readMaxFiles(env.TOOLATLAS_MAX_FILES),
    isHosted: backend.supabaseUrl !== '',
    site: {
      ...backend,
      name: env.TOOLATLAS_SITE_NAME?.trim() || DEFAULT_SITE_NAME,
      siteUrl: readAddress(env, 'TOOLATLAS_SITE_URL'),
      socialUrl: readAddress(env, 'TOOLATLAS_SOCIAL_URL'),
      contactEmail: env.TOOLATLAS_CONTACT_EMAIL?.trim() ?? '',
      logoTemplate: offline ? '' : (env.TOOLATLAS_LOGO_TEMPLATE ?? DEFAULT_LOGO_TEMPLATE),
      offline,
      demo: false,
    },
  };
}
