import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createBackup } from '#data/backup/create-backup.ts';
import { UserError } from '#domain/user-error.ts';
import { readSettings } from '../../build/settings.ts';
import { ownerFromEnvironment, type OwnerChoice } from '../../supabase/local/owner.ts';
import { connect } from '../connect.ts';
import { askOwner } from '../security/manage-owner.ts';
import type { Answers } from './answers.ts';
import { CATALOGUES } from './live-record.ts';
import { choose, type Session } from './session.ts';

/** As `private.valid_email` and `private.new_password_hash` have it, which would refuse only half-way through. */
const EMAIL = /^[^@\s]+@[^@\s]+$/;
const SHORTEST_PASSWORD = 8;

const hasLocalInstall = ({ dataFolder }: Answers) => existsSync(join(dataFolder, 'db'));

export const describeCatalogue = ({ dataFolder }: Answers, catalogue: (typeof CATALOGUES)[number]) =>
  ({
    starter: 'the starter catalogue',
    local: `a copy of the local install in ${dataFolder}`,
    none: 'no tools',
  })[catalogue];

/** There is something to ask only if there is a local install. */
export async function chooseCatalogue(session: Session, answers: Answers) {
  if (answers.catalogue || !hasLocalInstall(answers)) return answers.catalogue ?? 'starter';
  return session.need(`What a new site starts with: --catalogue ${CATALOGUES.join(' or ')}`, (ask) =>
    choose(ask, 'What does the site start with?', [...CATALOGUES], (name) =>
      describeCatalogue(answers, name),
    ),
  );
}

export async function readLocalInstall({ env }: Session, answers: Answers) {
  if (!hasLocalInstall(answers)) throw new UserError(`There is no local install in ${answers.dataFolder}.`);
  const blanks = { VITE_SUPABASE_URL: '', VITE_SUPABASE_PUBLISHABLE_KEY: '', VITE_SUPABASE_ANON_KEY: '' };
  const local = await connect(readSettings({ ...env, ...blanks }));
  const backup = await createBackup(local).finally(local.close);
  if (backup.demo) throw new UserError(`${answers.dataFolder} holds the demo, whose figures are invented.`);
  return backup;
}

/** Random passwords are printed, so they are on offer only in a terminal, where no log keeps them. */
export async function chooseOwner(session: Session, answers: Answers): Promise<OwnerChoice> {
  const given = { ...ownerFromEnvironment(session.env), email: answers.email };
  if (!session.ask) {
    if (!given.email) session.missing.push("A new site's owner: --email");
    if (!given.password1 || !given.password2) {
      session.missing.push("That owner's two passwords: OWNER_PASSWORD_1 and OWNER_PASSWORD_2");
    }
  } else if (!given.email || !given.password1 || !given.password2) {
    console.log('How will the owner sign in to the admin area?');
  }

  const owner = session.ask ? await askOwner(given, session.ask) : given;
  if ((owner.email || session.ask) && !EMAIL.test(owner.email?.trim() ?? '')) {
    throw new UserError(`"${owner.email}" is not an email address.`);
  }
  for (const password of [owner.password1, owner.password2]) {
    if (password && session.keepSecret(password).length < SHORTEST_PASSWORD) {
      throw new UserError(`A password must be at least ${SHORTEST_PASSWORD} characters long.`);
    }
  }
  return owner;
}
