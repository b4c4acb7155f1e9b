import { ok } from './clients.ts';

// `site` is what startBackend or the browser tests' `site` fixture gives.

export const OWNER = {
  email: 'owner@example.com',
  password1: 'first password',
  password2: 'second password',
};

/** Creates or resets the owner, which ends every admin session and lifts every lock. */
export const makeOwner = (site, { email, password1, password2 } = OWNER) =>
  ok(site.service.rpc('set_owner', { p_email: email, p_password_1: password1, p_password_2: password2 }));

/** Stores the owner's passwords at bcrypt's lowest cost, which each sign-in then pays. */
const storeCheaply = (site, onConflict) =>
  site.sql(
    `insert into private.owner (email, password_1_hash, password_2_hash)
     select $1, private.hash_password($2, salt), private.hash_password($3, salt) from extensions.gen_salt('bf', 4) salt
     on conflict (is_only) do ${onConflict}`,
    [OWNER.email, OWNER.password1, OWNER.password2],
  );

const ensureOwner = (site) => storeCheaply(site, 'nothing');

/** `makeOwner`, for a test that signs in many times. */
export async function resetOwner(site) {
  await makeOwner(site);
  await storeCheaply(
    site,
    'update set password_1_hash = excluded.password_1_hash, password_2_hash = excluded.password_2_hash',
  );
}

/** Posts to an edge function as if from `address`, and returns `{ status, body }`. */
export async function postFunction(site, name, body, { address = '127.0.0.1', headers = {} } = {}) {
  const request = new Request(`${site.url}/functions/v1/${name}`, {
    method: 'POST',
    headers: { apikey: site.backend.keys.publishableKey, ...headers },
    body: JSON.stringify(body),
  });
  const response = await site.backend.handle(request, address);
  return { status: response.status, body: await response.json() };
}

/** The tokens of a new admin session, from the real login function. The owner is made if there is none. */
export async function adminTokens(site, options) {
  await ensureOwner(site);
  const { status, body } = await postFunction(site, 'admin-login', OWNER, options);
  if (status !== 200) throw new Error(`admin-login answered ${status}: ${body.message}`);
  return body;
}

/** A supabase-js client in an admin session of its own. It also has `tokens`, and `terminate()` to end the session. */
export async function adminClient(site, options) {
  const tokens = await adminTokens(site, options);
  const client = site.client(site.backend.keys.publishableKey, {
    headers: { Authorization: `Bearer ${tokens.access_token}` },
  });
  const { session_id } = JSON.parse(Buffer.from(tokens.access_token.split('.')[1], 'base64url').toString());
  const terminate = () =>
    ok(site.service.from('admin_sessions').update({ is_active: false }).eq('session_id', session_id));
  return Object.assign(client, { tokens, terminate });
}

/** Signed in as the owner's Auth user, with no admin session. */
export async function ownerAuthClient(site) {
  await ensureOwner(site);
  const [{ credentials }] = await site.sql('select private.auth_user_credentials() as credentials');
  const client = site.client();
  await ok(client.auth.signInWithPassword(credentials));
  return client;
}
