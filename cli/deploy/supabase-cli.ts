import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_FOLDER, SUPABASE_FOLDER } from '../../supabase/local/folders.ts';
import { installProgram } from './install-program.ts';
import { managementUrl, supabaseHome } from './management-api.ts';
import type { Program } from './run-program.ts';
import type { Session } from './session.ts';

/** Without these it reports its use, and looks for updates. */
export const SUPABASE_ENV = {
  DO_NOT_TRACK: '1',
  SUPABASE_TELEMETRY_DISABLED: '1',
  SUPABASE_NO_UPDATE_NOTIFIER: '1',
};

/** A checkout has the command among its development tools. A package leaves its 150 MB out until it is needed. */
function ensureSupabase(session: Session) {
  const inCheckout = join(PACKAGE_FOLDER, 'node_modules/supabase');
  return join(
    existsSync(inCheckout) ? inCheckout : installProgram(join(import.meta.dirname, 'supabase'), session),
    'dist/supabase.js',
  );
}

/** The CLI takes another API address only from a file. */
function profileFor(session: Session, cwd: string) {
  if (!session.env.TOOLATLAS_SUPABASE_API) return 'supabase';
  const url = managementUrl(session);
  const file = join(cwd, 'profile.json');
  const profile = {
    name: 'toolatlas',
    api_url: url,
    dashboard_url: url,
    project_host: new URL(url).hostname,
  };
  writeFileSync(file, JSON.stringify(profile));
  return file;
}

/** The CLI on a copy of our files, so that it follows no link or `.env` of the owner's and leaves nothing behind. */
export function supabaseProgram(session: Session, scratch: string): Program {
  const cwd = join(scratch, 'backend');
  if (!existsSync(cwd)) {
    mkdirSync(cwd);
    for (const name of ['config.toml', 'migrations', 'seed.sql']) {
      cpSync(join(SUPABASE_FOLDER, name), join(cwd, 'supabase', name), { recursive: true });
    }
  }
  return {
    name: 'The Supabase CLI',
    script: ensureSupabase(session),
    cwd,
    env: {
      ...SUPABASE_ENV,
      SUPABASE_PROFILE: profileFor(session, cwd),
      SUPABASE_HOME: supabaseHome(session),
      SUPABASE_WORKDIR: cwd,
      SUPABASE_NO_KEYRING: '1',
    },
  };
}
