import { join } from 'node:path';
import { describeBackup, describeLeftOut, restoreBackup } from '#data/backup/restore-backup.ts';
import { UserError } from '#domain/user-error.ts';
import { plural } from '#lib/format.ts';
import { bundleFunctions } from '../../build/bundle-functions.ts';
import { listFunctions } from '../../supabase/local/functions.ts';
import { setOwner } from '../../supabase/local/owner.ts';
import type { Connection } from '../connect.ts';
import { showProgress } from '../terminal.ts';
import type { Answers } from './answers.ts';
import { updateAuthSettings } from './auth-settings.ts';
import { runWrangler } from './cloudflare.ts';
import { WORKER_MARK, workerNameOf } from './find-worker.ts';
import type { Plan } from './make-plan.ts';
import { runQuery } from './management-api.ts';
import { describeCatalogue } from './new-site.ts';
import { runProgram, type Program } from './run-program.ts';

export interface Work extends Plan {
  live: Connection;
  supabase: Program;
  wranglerConfig: string | undefined;
}

interface Step {
  title: string;
  /** For `--dry-run`. */
  describe: (answers: Answers) => string;
  /** Returns what happened. Every step can be run again after a failure. */
  run: (work: Work) => Promise<string>;
}

/** Counts the CLI's lines that announce one of `total` things. */
function runSupabase(work: Work, args: string[], counted: { line: string; step: string; total: number }) {
  const { session, supabase, project } = work;
  const env = {
    ...supabase.env,
    SUPABASE_ACCESS_TOKEN: project.token,
    SUPABASE_DB_PASSWORD: session.env.SUPABASE_DB_PASSWORD,
    PGPASSWORD: project.database.password,
  };
  let done = 0;
  return runProgram(session, { ...supabase, env }, [...args, '--yes', '--agent=no'], {
    onLine(line) {
      if (line.startsWith(counted.line) && process.stderr.isTTY) showProgress({ ...counted, done: ++done });
    },
  });
}

async function pushSchema(work: Work) {
  const { database, state } = work.project;
  const total = state.pendingMigrations;
  const seed = work.catalogue === 'starter' ? ['--include-seed'] : [];
  if (total > 0 || seed.length > 0) {
    const args = ['db', 'push', `--remote=${database.remote}`, '--include-all', ...seed];
    await runSupabase(work, args, { line: 'Applying migration', step: '  Migration', total }).catch(
      ({ message }: Error) => {
        // The CLI's own advice names flags that this command lacks.
        const advice =
          "\nTo connect another way, set TOOLATLAS_DB_URL to the project's session pooler address, with its password.";
        throw new UserError(message + (/connect/i.test(message) ? advice : ''));
      },
    );
  }
  return total > 0 ? `Applied ${plural(total, 'migration')}.` : 'Up to date.';
}

const secretsFor = ({ functionSecrets, addressHeader }: Answers, siteUrl: string) => [
  { name: 'TOOLATLAS_SITE_URL', value: siteUrl },
  ...(addressHeader ? [{ name: 'TOOLATLAS_ADDRESS_HEADER', value: addressHeader }] : []),
  ...functionSecrets,
];

const nameSecrets = (answers: Answers) =>
  secretsFor(answers, '')
    .map(({ name }) => name)
    .join(', ');

async function setSecrets({ project: { api, ref }, answers, siteUrl }: Work) {
  await api('POST', `/v1/projects/${ref}/secrets`, secretsFor(answers, siteUrl));
  // RPCs read the same header. Its name was checked to hold only letters, digits and hyphens.
  if (answers.addressHeader) {
    await runQuery(api, ref, `select private.put_setting('address_header', '${answers.addressHeader}')`);
  }
  return `Set ${nameSecrets(answers)}.`;
}

async function deployFunctions(work: Work) {
  const names = listFunctions();
  await bundleFunctions(join(work.supabase.cwd, 'supabase/functions'), names);
  const args = [
    'functions',
    'deploy',
    ...names,
    `--remote=${work.project.ref}`,
    '--use-api',
    '--no-verify-jwt',
  ];
  await runSupabase(work, args, { line: 'Deploying Function', step: '  Function', total: names.length });
  return `Deployed ${plural(names.length, 'function')}.`;
}

async function setUpAuth({ project: { api, ref, auth }, siteUrl }: Work) {
  const notes = [
    (await updateAuthSettings(api, ref, siteUrl))
      ? 'Set the address, the redirects and the password rule.'
      : 'Up to date.',
  ];
  if (auth.external_email_enabled === false) {
    notes.push(
      "Warning: the owner cannot sign in until you turn on the email provider in the project's Auth settings.",
    );
  }
  if (!auth.smtp_host) notes.push("Visitors' sign-up needs an SMTP server in the project's Auth settings.");
  return notes.join('\n');
}

async function loadCatalogue({ live, backup, catalogue, answers, project: { state } }: Work) {
  if (backup) {
    const leftOut = await restoreBackup(live, backup, {
      replace: state.isHalfCopied,
      onProgress: showProgress,
    });
    return `Copied ${describeBackup(backup)}.${leftOut > 0 ? `\n${describeLeftOut(leftOut)}` : ''}`;
  }
  const { total } = await live.rpc<{ total: number }>('list_tools');
  const tools = plural(total, 'tool');
  if (catalogue === 'starter') return `Loaded ${describeCatalogue(answers, catalogue)}: ${tools}.`;
  const warning = state.isHalfCopied ? '\nWarning: a restore was cut short. Run that restore again.' : '';
  return `Left as it is: ${tools}.${warning}`;
}

async function createOwner({ live, owner }: Work) {
  const email = await live.rpc<string | null>('get_owner_email');
  if (email || !owner) return 'Left as it is.';
  return (await setOwner(live.rpc, owner)).replace('toolatlas owner', 'toolatlas owner --live');
}

async function setSchedule({ live, project }: Work) {
  const reply = await live.rpc<{ ok: true } | { ok: false; message: string }>('set_schedule', {
    p_url: `${project.url}/functions/v1/run-jobs`,
  });
  return reply.ok ? 'Set.' : `Warning: ${reply.message}`;
}

async function publishSite({ session, scratch, worker, wranglerConfig, project }: Work) {
  if (!worker || !wranglerConfig) {
    return `Left to its own host. Build it there with:\nVITE_SUPABASE_URL=${project.url}\nVITE_SUPABASE_PUBLISHABLE_KEY=${project.keys.publishableKey}`;
  }
  const args = ['deploy', '--config', wranglerConfig, '--var', `${WORKER_MARK}:${project.ref}`];
  await runWrangler(session, scratch, args, worker);
  return `Published the Worker "${worker.name}".`;
}

/** The owner follows the catalogue, as `inspectDatabase` relies on. Jobs and visitors come once the data is whole. */
export const STEPS: Step[] = [
  {
    title: 'Schema',
    describe: () => 'Apply the migrations that the project lacks, with `supabase db push`.',
    run: pushSchema,
  },
  { title: 'Secrets', describe: (answers) => `Set ${nameSecrets(answers)}.`, run: setSecrets },
  {
    title: 'Functions',
    describe: () => `Deploy ${listFunctions().join(', ')}, with \`supabase functions deploy\`.`,
    run: deployFunctions,
  },
  {
    title: 'Auth',
    describe: () =>
      "Set the site's address, add its two redirects, and have a change of password need the current one. Other settings stay.",
    run: setUpAuth,
  },
  {
    title: 'Catalogue',
    describe: (answers) =>
      `Only on a new site: start with ${answers.catalogue ? describeCatalogue(answers, answers.catalogue) : 'the chosen catalogue'}.`,
    run: loadCatalogue,
  },
  {
    title: 'Owner',
    describe: ({ email }) => `Only if there is none: create ${email ?? 'the owner'}.`,
    run: createOwner,
  },
  {
    title: 'Schedule',
    describe: () => 'Have the database call run-jobs when a job is due.',
    run: setSchedule,
  },
  {
    title: 'Site',
    describe: (answers) =>
      answers.hasWorker
        ? `Publish the Worker "${workerNameOf(answers)}", with \`wrangler deploy\`.`
        : 'Leave it to its own host.',
    run: publishSite,
  },
];
